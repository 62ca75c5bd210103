#include "score_card.hpp"

#include <gtest/gtest.h>

#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "card_json.hpp"

namespace bowling {
namespace {

ScoreCard card_after(const std::vector<int>& rolls) {
  Game game;
  for (const int pins : rolls) game.roll(pins);
  return score_card(game);
}

struct Marked {
  std::vector<int> rolls;
  std::string marks;
};

std::ostream& operator<<(std::ostream& out, const Marked& frame) { return out << frame.marks; }

class TenthFrame : public testing::TestWithParam<Marked> {};

TEST_P(TenthFrame, MarksEachRollByItsPlaceInTheRack) {
  std::vector<int> rolls(18, 0);
  rolls.insert(rolls.end(), GetParam().rolls.begin(), GetParam().rolls.end());

  EXPECT_EQ(card_after(rolls).frames.back().marks, GetParam().marks);
}

INSTANTIATE_TEST_SUITE_P(ScoreCard, TenthFrame,
                         testing::Values(Marked{{9, 0}, "9-"}, Marked{{0, 0}, "--"}, Marked{{0, 10}, "-/"},
                                         Marked{{10, 10, 7}, "XX7"}, Marked{{10, 0, 10}, "X-/"},
                                         Marked{{10, 3, 7}, "X3/"}, Marked{{1, 9, 10}, "1/X"},
                                         Marked{{5, 5, 5}, "5/5"}, Marked{{10, 10, 0}, "XX-"}));

TEST(ScoreCard, HoldsOnlyTheFramesBegun) { EXPECT_EQ(card_after({10, 3}).frames.size(), 2U); }

TEST(ScoreCard, RunningTotalWaitsForTheBonus) {
  EXPECT_EQ(card_after({10, 3}).frames[0].running, std::nullopt);
  EXPECT_EQ(card_after({10, 3, 4}).frames[0].running, 17);
}

TEST(ScoreCard, MovesToTheNextFrameOnceOneIsBowled) {
  EXPECT_EQ(card_after({3}).frame, 1);
  EXPECT_EQ(card_after({3, 4}).frame, 2);
  EXPECT_EQ(card_after({3, 7}).frame, 2);
  EXPECT_EQ(card_after({10, 10, 3}).frame, 3);
}

TEST(ScoreCard, EndsInTheTenthFrameWithNoPinsStanding) {
  const ScoreCard card = card_after(std::vector(12, 10));

  EXPECT_TRUE(card.complete);
  EXPECT_EQ(card.frame, 10);
  EXPECT_EQ(card.pins_standing, 0);
}

TEST(CardJson, ListsEachFrameWithNullForAnUnknownTotal) {
  EXPECT_EQ(card_json(card_after({1, 9, 7})),
            R"({"total":24,"complete":false,"frames":[{"marks":"1/","rolls":[1,9],"running":17},)"
            R"({"marks":"7","rolls":[7],"running":null}]})");
}

TEST(CardJson, StateAddsTheFrameAndThePinsStanding) {
  EXPECT_EQ(state_json(card_after({})),
            R"({"total":0,"complete":false,"frames":[],"frame":1,"pins_standing":10})");
}

}  // namespace
}  // namespace bowling
