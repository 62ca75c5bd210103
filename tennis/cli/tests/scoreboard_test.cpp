#include "scoreboard.hpp"

#include <gmock/gmock.h>

#include "points.hpp"

namespace tennis {
namespace {

Match after(const std::string& points, Rules rules = {}) {
  Match match(rules);
  play(points, {}, match);
  return match;
}

std::string six_games_all() {
  std::string points;
  for (int game = 0; game < 6; ++game) points += "1111 2222 ";
  return points;
}

TEST(Scoreboard, ShowsEachSetTheServerAndTheCall) {
  EXPECT_EQ("\n" + scoreboard(after(six_games_all() + "111 2222222 1111 2"), {"Zoë", "Bob"}), R"(
┌───────┬──────┬───┐
│ * Zoë │ 6(3) │ 1 │
│   Bob │ 7    │ 0 │
└───────┴──────┴───┘
Love-Fifteen, Zoë to serve)");
}

TEST(Scoreboard, GivesACombiningAccentNoColumnOfItsOwn) {
  EXPECT_THAT(scoreboard(Match(), {"Zoe\u0308", "Bob"}), testing::HasSubstr("│   Bob │"));
}

TEST(Scoreboard, GivesAWideLetterTwoColumns) {
  EXPECT_THAT(scoreboard(Match(), {"李娜", "Bob"}), testing::HasSubstr("│   Bob  │"));
}

TEST(Scoreboard, ShowsAMatchTiebreakInBrackets) {
  const Match match =
      after(std::string(24, '1') + std::string(24, '2') + "112", {.final_set = FinalSet::match_tiebreak});

  EXPECT_THAT(scoreboard(match, {}), testing::HasSubstr("│ 6 │ 0 │ [2] │"));
}

TEST(GameJson, HasNoWinnerWhileTheGameIsOn) {
  EXPECT_EQ(game_json(Game()), R"({"call":"Love-all","winner":null})");
}

TEST(GameJson, NumbersTheWinner) {
  Game game("Ann", "Bob");
  for (int point = 0; point < 4; ++point) game.point_won_by(Player::two);

  EXPECT_EQ(game_json(game), R"({"call":"Bob Won","winner":2})");
}

TEST(MatchJson, HasNoWinnerWhileTheMatchIsOn) {
  EXPECT_EQ(match_json(after("11111")), R"({"score":"1-0","call":"Fifteen-Love","server":2,"winner":null})");
}

TEST(MatchJson, HasNoServerOnceTheMatchIsWon) {
  EXPECT_EQ(match_json(after(std::string(48, '2'))),
            R"({"score":"0-6 0-6","call":"Player 2 Won","server":null,"winner":2})");
}

}  // namespace
}  // namespace tennis
