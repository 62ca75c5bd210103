#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "model/run.hpp"
#include "model/snapshot.hpp"
#include "system/process.hpp"

namespace kata {

// Judges a test program by how it ended and by its JSON report, if it wrote one.
// Green needs exit 0, a finished report, a test that ran, and none that failed.
Run judge(const Outcome& outcome, const std::optional<std::string>& report, const Snapshot& code);

}  // namespace kata
