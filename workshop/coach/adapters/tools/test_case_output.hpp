#pragma once

#include "model/files/snapshot.hpp"
#include "model/verdict/judge.hpp"

namespace kata {

// Catch2 and doctest print the tests that fail, and count the others.
struct TestCaseSummary {
  std::vector<Failure> failures{};  // The first of each test.
  int passed = 0;
  int failed = 0;
  int skipped = 0;
  bool reached_the_end = false;
};

TestCaseSummary summary_in_catch2_output(const std::string& output, const Snapshot& code);
TestCaseSummary summary_in_doctest_output(const std::string& output, const Snapshot& code);

// Reads the counts of "test cases: 3 | 2 passed | 1 failed".
void add_counts_in(const std::string& line, TestCaseSummary& summary);

// `names` are those of the tests that were to run. Passed tests beyond those are called `name_of_the_rest`.
Evidence evidence_in(const TestCaseSummary& summary, TestNames names, const std::string& name_of_the_rest);

}  // namespace kata
