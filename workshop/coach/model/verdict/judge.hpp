#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/verdict/run.hpp"

namespace kata {

struct TestRecord {
  enum class State { unfinished, passed, failed, skipped };

  Failure where;  // Its name and its TEST line, with no message.
  State state = State::unfinished;
  std::optional<Failure> first_failure{};
  std::string printed{};
};

// All that is known of one run of a test program.
struct Evidence {
  enum class End { exited, crashed, out_of_time, flooded };

  std::vector<TestRecord> tests{};
  std::vector<Failure> failures_outside_tests{};
  std::optional<Failure> skip_outside_tests{};
  std::string printed_outside_tests{};
  int disabled = 0;
  bool reached_the_end = false;
  End end = End::exited;
  int exit_code = 0;
  std::optional<Failure> crash{};  // What happened and where, when the program or its checks could tell.
};

// Green needs a program that reached its end and exited with 0, a test that passed, and nothing that failed.
Run judge(const Evidence& evidence);

// The runs of several programs as one, which is as bad as the worst. One without tests spoils no other's
// green.
Run combined(const std::vector<Run>& runs);

}  // namespace kata
