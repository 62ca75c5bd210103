#include <gtest/gtest.h>

#include <string>

#include "api_fixture.hpp"

namespace bowling::api {
namespace {

std::string card_after_ten_rolls(unsigned seed) {
  const HttpServer server(api_routes(seed));
  const HttpClient client(server.port());
  for (int ball = 0; ball < 10; ++ball) client.post("/roll");
  return client.get("/state").body;
}

TEST_F(BowlingApi, RollsWithNoBodyPlayAWholeGame) {
  const int most_rolls_in_a_game = 21;

  for (int ball = 0; ball < most_rolls_in_a_game; ++ball) client.post("/roll");

  EXPECT_TRUE(state().complete);
}

TEST(SeededApi, RepeatsItsGameForTheSameSeed) { EXPECT_EQ(card_after_ten_rolls(1), card_after_ten_rolls(1)); }

TEST(SeededApi, PlaysAnotherGameForAnotherSeed) {
  EXPECT_NE(card_after_ten_rolls(1), card_after_ten_rolls(2));
}

}  // namespace
}  // namespace bowling::api
