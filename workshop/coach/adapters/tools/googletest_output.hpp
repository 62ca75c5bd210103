#pragma once

#include <string>

#include "adapters/os/process.hpp"
#include "adapters/tools/crash_report.hpp"
#include "model/files/snapshot.hpp"
#include "model/verdict/judge.hpp"

namespace kata {

// How a program ended, from its exit and from what it printed last. Returns those words without any report of
// that end.
std::string add_the_ending(const Outcome& outcome, const std::string& last_words, const Snapshot& code,
                           Evidence& evidence);

// Reads what GoogleTest prints as it goes, and how the program ended.
// workshop/coach/files/harness/reporter.cpp prints the same way, and adds the place of each test.
Evidence evidence_in_googletest_output(const Outcome& outcome, const Snapshot& code);

// Whether the text has the line with which GoogleTest begins.
bool is_googletest_output(const std::string& output);

// GoogleTest's filter for the tests whose names contain `only`.
std::string filter_for(const std::string& only, const TestNames& left_out, const TestNames& chosen = {});

}  // namespace kata
