#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "model/text.hpp"

namespace kata {

enum class Verdict { green, red, amber };

// `untested` is for files that the journal kept without running them.
enum class Cause { passed, failed, crashed, timeout, compile_error, no_tests, untested };

// A failed test or, with no test's name, something that the compiler said.
struct Failure {
  std::string test{};
  std::string file{};
  int line = 0;
  std::string message{};
};

// One build and test of a workspace.
struct Run {
  Cause cause = Cause::untested;
  int passed = 0;
  int failed = 0;
  int skipped = 0;
  std::chrono::milliseconds took{0};
  std::chrono::milliseconds testing_took{0};  // Of that, running the tests.
  Words tests{};                              // Those that ran; empty unless the test program finished.
  std::vector<Failure> failures{};
  std::vector<Failure> warnings{};
  std::string printed{};  // What the first failing test wrote.

  Verdict verdict() const;
  bool is_green() const { return cause == Cause::passed; }
  Words failing_tests() const;
};

std::string name_of(Verdict verdict);
std::string name_of(Cause cause);
// "1 failed, 3 passed", "does not compile".
std::string summary_of(const Run& run);
// "tests/a.cpp:12", or as much of that as is known.
std::string place_of(const Failure& failure);
// The summary and the first failure, in one line.
std::string account_of(const Run& run);

}  // namespace kata
