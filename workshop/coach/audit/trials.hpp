#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "system/test_runner.hpp"

namespace kata {

// Called after each piece of a long job, one call at a time.
using OnProgress = std::function<void(std::size_t done, std::size_t of)>;

enum class Trial { caught, missed, does_not_compile };

// Returns the run. Throws Refusal unless it is green: tests that fail anyway would seem to catch everything.
Run require_green(const Snapshot& code, const TestRunner& runner);

// Tries the tests of green code against each fault: files to lay over that code.
std::vector<Trial> try_faults(const Snapshot& code, const std::vector<Snapshot>& faults,
                              const Words& left_out, const TestRunner& runner, const OnProgress& on_progress);

}  // namespace kata
