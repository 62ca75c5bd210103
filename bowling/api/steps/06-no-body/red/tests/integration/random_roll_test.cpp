#include <gtest/gtest.h>

#include "api_fixture.hpp"

namespace bowling::api {
namespace {

TEST_F(BowlingApi, RollsWithNoBodyPlayAWholeGame) {
  const int most_rolls_in_a_game = 21;

  for (int ball = 0; ball < most_rolls_in_a_game; ++ball) client.post("/roll");

  EXPECT_TRUE(state().complete);
}

}  // namespace
}  // namespace bowling::api
