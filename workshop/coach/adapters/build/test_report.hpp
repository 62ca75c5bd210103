#pragma once

#include <string>

#include "adapters/build/crash_report.hpp"
#include "adapters/os/process.hpp"
#include "model/judge.hpp"
#include "model/snapshot.hpp"

namespace kata {

// Reads what workshop/harness/reporter.cpp wrote, and how the program ended.
Evidence evidence_in(const Outcome& outcome, const Snapshot& code);
// GoogleTest's filter for the tests whose names contain `only`.
std::string filter_for(const std::string& only, const TestNames& left_out);

}  // namespace kata
