#include <gtest/gtest.h>

#include "api_fixture.hpp"

namespace bowling::api {
namespace {

TEST_F(BowlingApi, RollReturnsTheCardWithThePinsAskedFor) {
  const Response response = roll(7);

  EXPECT_EQ(response.body,
            R"({"total":7,"complete":false,"frames":[{"marks":"7","rolls":[7],"running":null}]})");
}

TEST_F(BowlingApi, StateShowsTheRollsSoFar) {
  roll(10);
  roll(7);

  EXPECT_EQ(state().frame, 2);
  EXPECT_EQ(state().pins_standing, 3);
}

}  // namespace
}  // namespace bowling::api
