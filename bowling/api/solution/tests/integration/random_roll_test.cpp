#include <gtest/gtest.h>

#include <string>

#include "api_fixture.hpp"

namespace bowling::api {
namespace {

TEST_F(BowlingApi, RollsWithNoBodyPlayAWholeGame) {
  const int most_rolls_in_a_game = 21;

  for (int ball = 0; ball < most_rolls_in_a_game; ++ball) client.post("/roll");

  EXPECT_TRUE(state().complete);
}

std::string state_after_ten_rolls(unsigned seed) {
  const HttpServer server(api_routes(seed));
  const HttpClient client(server.port());
  for (int ball = 0; ball < 10; ++ball) client.post("/roll");
  return client.get("/state").body;
}

TEST(SeededApi, PlaysAnotherGameForAnotherSeed) {
  EXPECT_NE(state_after_ten_rolls(1), state_after_ten_rolls(2));
}

TEST(SeededApi, RepeatsItsGameForTheSameSeed) {
  EXPECT_EQ(state_after_ten_rolls(1), state_after_ten_rolls(1));
}

}  // namespace
}  // namespace bowling::api
