#pragma once

#include <optional>

#include "model/judge.hpp"
#include "model/snapshot.hpp"

namespace kata {

// What test frameworks report by themselves. In each text the project's own paths are relative. How the
// program ended is for the caller to add.

// What GoogleTest prints.
Evidence evidence_in_googletest_output(const std::string& output, const Snapshot& code);

// The XML of Catch2 or doctest, as far as it was written.
Evidence evidence_in_test_cases(const std::string& xml, const Snapshot& code);

// Nothing when it is no whole JUnit report.
std::optional<Evidence> evidence_in_junit(const std::string& xml, const Snapshot& code);

// The first place in the code that a text names, as "a.cpp:3" or as Python does.
Failure first_place_in(const std::string& text, const Snapshot& code);

}  // namespace kata
