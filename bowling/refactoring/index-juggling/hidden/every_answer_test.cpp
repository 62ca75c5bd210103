// The shared tests ask each question about a frame or two. Code with special cases can go wrong in any one
// frame, so these ask every question about every frame, after every roll.
#include <gtest/gtest.h>

#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

#include "game_fixture.hpp"

namespace bowling {
namespace {

using Rolls = std::vector<int>;

// Three kinds of frame take turns, so that every run of three, as far as a bonus reaches, is met everywhere.
// Each ending follows each kind of ninth frame.
std::vector<Rolls> whole_games() {
  const std::vector<Rolls> kinds{{1, 8}, {9, 1}, {0, 10}, {10}};
  const std::vector<Rolls> endings{{0, 0},      {1, 8},      {9, 0},      {9, 1, 0},  {1, 9, 5},
                                   {0, 10, 10}, {10, 0, 0},  {10, 1, 9},  {10, 9, 0}, {10, 0, 10},
                                   {10, 10, 0}, {10, 10, 4}, {10, 10, 10}};
  std::vector<Rolls> games;
  for (const Rolls& third : kinds) {
    for (const Rolls& second : kinds) {
      for (const Rolls& first : kinds) {
        const Rolls& tenth = endings[games.size() % endings.size()];
        Rolls& game = games.emplace_back();
        for (const Rolls& frame : {first, second, third, first, second, third, first, second, third, tenth}) {
          for (const int pins : frame) game.push_back(pins);
        }
      }
    }
  }
  return games;
}

struct Box {
  Rolls rolls;
  bool is_strike = false;
  bool is_spare = false;
  bool is_scored = false;
  int running_total = 0;
};

// A second opinion, which fills in a score sheet by looking ahead in the list of rolls.
std::vector<Box> sheet_for(const Rolls& rolls) {
  const auto pins_at = [&](std::size_t roll) { return roll < rolls.size() ? rolls[roll] : 0; };
  std::vector<Box> sheet(10);
  std::size_t first = 0;
  int total = 0;
  for (Box& box : sheet) {
    box.is_strike = pins_at(first) == 10;
    box.is_spare = !box.is_strike && pins_at(first) + pins_at(first + 1) == 10;
    const std::size_t counted = box.is_strike || box.is_spare ? 3 : 2;
    const std::size_t own = box.is_strike ? 1 : 2;
    const std::size_t listed = &box == &sheet.back() ? counted : own;

    for (std::size_t roll = first; roll < first + counted; ++roll) total += pins_at(roll);
    for (std::size_t roll = first; roll < first + listed && roll < rolls.size(); ++roll) {
      box.rolls.push_back(rolls[roll]);
    }
    box.is_scored = first + counted <= rolls.size();
    box.running_total = total;
    first += own;
  }
  return sheet;
}

int pins_standing_on(const std::vector<Box>& sheet) {
  if (sheet.back().is_scored) return 0;

  int standing = 10;
  for (const Box& box : sheet) {
    bool is_second_ball = false;
    for (const int pins : box.rolls) {
      is_second_ball = !is_second_ball && pins < 10;
      standing = is_second_ball ? 10 - pins : 10;
    }
  }
  return standing;
}

class EveryAnswer : public testing::Test {
 protected:
  void play(const Rolls& whole_game) {
    Game game;
    rolls_.clear();
    question(game);
    for (const int pins : whole_game) {
      game.roll(pins);
      rolls_.push_back(pins);
      question(game);
    }
  }

 private:
  void question(Game& game) const {
    const std::vector<Box> sheet = sheet_for(rolls_);
    for (int frame = 1; frame <= 10; ++frame) {
      const Box& box = sheet[frame - 1];
      compare("rolls_in", frame, game.rolls_in(frame), box.rolls);
      compare("is_strike", frame, game.is_strike(frame), box.is_strike);
      compare("is_spare", frame, game.is_spare(frame), box.is_spare);
      compare("is_scored", frame, game.is_scored(frame), box.is_scored);
      compare("score", frame, game.score(frame), box.running_total);
    }
    compare("score", no_frame, game.score(), sheet.back().running_total);
    compare("is_over", no_frame, game.is_over(), sheet.back().is_scored);
    compare("pins_standing", no_frame, game.pins_standing(), pins_standing_on(sheet));
  }

  // One slip changes many answers, and the first says enough.
  template <typename Answer>
  void compare(const char* function, int frame, const Answer& now, const Answer& before) const {
    if (now == before || HasFailure()) return;
    ADD_FAILURE() << "After the rolls " << testing::PrintToString(rolls_) << ", " << function << "("
                  << (frame == no_frame ? "" : std::to_string(frame)) << ") was "
                  << testing::PrintToString(before) << ", and is now " << testing::PrintToString(now) << ".";
  }

  static constexpr int no_frame = 0;
  Rolls rolls_;
};

TEST_F(EveryAnswer, IsAsBeforeAfterEveryRoll) {
  for (const Rolls& game : whole_games()) play(game);
}

TEST_F(BowlingGame, EveryQuestionRefusesAFrameThatDoesNotExist) {
  for (const int frame : {-1, 0, 11}) {
    EXPECT_THROW(game.is_strike(frame), std::out_of_range) << "frame " << frame;
    EXPECT_THROW(game.is_spare(frame), std::out_of_range) << "frame " << frame;
    EXPECT_THROW(game.is_scored(frame), std::out_of_range) << "frame " << frame;
    EXPECT_THROW(game.rolls_in(frame), std::out_of_range) << "frame " << frame;
  }
}

TEST_F(BowlingGame, RollOfElevenIsRefusedAtEveryFullRack) {
  for (int strikes = 0; strikes < 12; ++strikes) {
    EXPECT_THROW(game.roll(11), std::invalid_argument) << "after " << strikes << " strikes";
    roll_strike();
  }
}

// std::invalid_argument is a kind of std::logic_error, so EXPECT_THROW cannot tell the two refusals apart.
TEST_F(BowlingGame, RollAfterTheEndIsRefusedAsLateAndNotAsImpossible) {
  roll_many(20, 1);

  try {
    game.roll(5);
    ADD_FAILURE() << "A roll of 5 after the end was refused, and is now accepted.";
  } catch (const std::invalid_argument&) {
    ADD_FAILURE()
        << "A roll of 5 after the end threw std::logic_error, and now throws std::invalid_argument.";
  } catch (const std::logic_error&) {
    SUCCEED();
  }
}

}  // namespace
}  // namespace bowling
