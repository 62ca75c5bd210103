#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "model/timeline.hpp"

namespace kata {

// The rows of a parameterized test are one test.
TestNames without_rows(const TestNames& tests);

struct NewTest {
  std::string name;
  std::size_t moment;  // Where in the timeline it first ran.
  bool was_seen_failing = false;
};

// The tests that the pair wrote and still has. Not among them: those that came with a starter, a checkpoint
// or an undo, and those that only have a new name.
std::vector<NewTest> new_tests_in(const Timeline& timeline);
// Not compiling counts as failing, and a step that only confirms is excused.
std::vector<NewTest> never_seen_failing(const Timeline& timeline);

}  // namespace kata
