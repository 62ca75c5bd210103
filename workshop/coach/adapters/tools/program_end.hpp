#pragma once

#include <string>

#include "adapters/os/process.hpp"
#include "adapters/tools/crash_report.hpp"
#include "model/judge.hpp"
#include "model/snapshot.hpp"

namespace kata {

// How a program ended, from its exit and from what it printed last. Returns those words without any report of
// that end.
std::string add_the_ending(const Outcome& outcome, const std::string& last_words, const Snapshot& code,
                           Evidence& evidence);

}  // namespace kata
