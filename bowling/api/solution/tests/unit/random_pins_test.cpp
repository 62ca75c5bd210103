#include "random_pins.hpp"

#include <gtest/gtest.h>

#include <set>

namespace bowling::api {
namespace {

// Which number comes when differs between standard libraries, so this asks only which numbers come.
TEST(RandomPins, FallInAnyNumberFromNoneToAllThatStand) {
  const auto source = random_pins(/*seed=*/1);
  std::set<int> fallen;

  for (int ball = 0; ball < 1000; ++ball) fallen.insert(source->knock_down(/*standing=*/3));

  EXPECT_EQ(fallen, (std::set{0, 1, 2, 3}));
}

}  // namespace
}  // namespace bowling::api
