#pragma once

#include "adapters/os/process.hpp"
#include "model/judge.hpp"
#include "model/snapshot.hpp"

namespace kata {

// Reads what GoogleTest prints as it goes, and how the program ended.
// workshop/coach/files/harness/reporter.cpp prints the same way, and adds the place of each test.
Evidence evidence_in_googletest_output(const Outcome& outcome, const Snapshot& code);

// Whether the text has the line with which GoogleTest begins.
bool is_googletest_output(const std::string& output);

// GoogleTest's filter for the tests whose names contain `only`.
std::string filter_for(const std::string& only, const TestNames& left_out);

}  // namespace kata
