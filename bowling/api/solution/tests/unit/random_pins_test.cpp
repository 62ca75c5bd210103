#include "random_pins.hpp"

#include <gtest/gtest.h>

#include <set>

namespace bowling::api {
namespace {

std::set<int> none_to(int most) {
  std::set<int> numbers;
  for (int number = 0; number <= most; ++number) numbers.insert(number);
  return numbers;
}

class PinsStanding : public testing::TestWithParam<int> {};

// Which number comes when differs between standard libraries, so this asks only which numbers come.
TEST_P(PinsStanding, FallInAnyNumberFromNoneToAll) {
  const auto source = random_pins(/*seed=*/1);
  std::set<int> fallen;

  for (int ball = 0; ball < 1000; ++ball) fallen.insert(source->knock_down(GetParam()));

  EXPECT_EQ(fallen, none_to(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(RandomPins, PinsStanding, testing::Values(1, 3, 10));

}  // namespace
}  // namespace bowling::api
