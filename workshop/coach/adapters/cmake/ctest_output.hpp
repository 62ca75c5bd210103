#pragma once

#include <vector>

#include "text/pieces.hpp"

namespace kata {

// What CTest says of one test.
struct CTestResult {
  enum class State { unfinished, passed, failed, crashed, timed_out, skipped };

  int number = 0;  // From 1.
  State state = State::unfinished;
  std::string words{};  // CTest's own, such as "Failed  Required regular expression not found."
  std::string output{};
  std::string name{};
};

// Reads `ctest --verbose`. Unlike CTest's reports it cuts nothing, and is there even if CTest was stopped.
std::vector<CTestResult> results_in_ctest_output(const std::string& output);

}  // namespace kata
