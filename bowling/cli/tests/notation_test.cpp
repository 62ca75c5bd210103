#include "notation.hpp"

#include <gmock/gmock.h>

#include <stdexcept>
#include <string>
#include <vector>

namespace bowling {
namespace {

using Rolls = std::vector<int>;

Rolls rolls_of(const Game& game) {
  Rolls rolls;
  for (int frame = 1; frame <= frames_in_a_game; ++frame) {
    for (const int pins : game.rolls_in(frame)) rolls.push_back(pins);
  }
  return rolls;
}

class Spelling : public testing::TestWithParam<const char*> {};

TEST_P(Spelling, ReadsAsTheSameGame) {
  EXPECT_EQ(rolls_of(game_from(GetParam())), (Rolls{10, 7, 3, 8, 0, 0, 10}));
}

INSTANTIATE_TEST_SUITE_P(Pins, Spelling,
                         testing::Values("10 7 3 8 0 0 10", "10,7,3,8,0,0,10", "10;;7;3;8;0;0;10;;",
                                         "\t10\t7\t3\t8\t0\t0\t10", R"("10","7","3","8","0","0","10")",
                                         "[10, 7, 3, 8, 0, 0, 10]"));
INSTANTIATE_TEST_SUITE_P(Frames, Spelling,
                         testing::Values("[[10],[7,3],[8,0],[0,10]]", "[ [10, 0], [7; 3], [8 0], [0,10] ]"));
INSTANTIATE_TEST_SUITE_P(Marks, Spelling,
                         testing::Values("X 7/ 8- -/", "x|7/|80|g/", "X7/8-F/", "X 7S/ ⑧– f/",
                                         "X,7,/,8,-,-,/", "X 73 8sG 0/"));

class LastFrame : public testing::TestWithParam<const char*> {};

TEST_P(LastFrame, TakesFillBallsAttachedOrApart) { EXPECT_EQ(game_from(GetParam()).score(), 287); }

INSTANTIATE_TEST_SUITE_P(Notation, LastFrame,
                         testing::Values("X X X X X X X X X X7/", "X X X X X X X X X X 7 /",
                                         "X|X|X|X|X|X|X|X|X|X||7/",
                                         "[[10],[10],[10],[10],[10],[10],[10],[10],[10],[10,7,3]]",
                                         "[[10],[10],[10],[10],[10],[10],[10],[10],[10],[10],[7,3]]"));

TEST(Notation, SeveralTwoDigitNumbersAreMarks) {
  EXPECT_EQ(rolls_of(game_from("33 -5 81")), (Rolls{3, 3, 0, 5, 8, 1}));
}

TEST(Notation, BarsDivideFramesOfMarks) { EXPECT_EQ(rolls_of(game_from("10|45")), (Rolls{1, 0, 4, 5})); }

TEST(Notation, AnEmptyArrayIsAGameNotYetBegun) { EXPECT_EQ(rolls_of(game_from("[]")), Rolls{}); }

TEST(Notation, AsMarksSettlesWhatCouldBeEither) {
  EXPECT_EQ(rolls_of(game_from("10 11", Notation::marks)), (Rolls{1, 0, 1, 1}));
}

TEST(Notation, AsPinsSettlesWhatCouldBeEither) {
  EXPECT_EQ(rolls_of(game_from("10|10", Notation::pins)), (Rolls{10, 10}));
}

struct Mistake {
  const char* text;
  const char* message;
};

void PrintTo(const Mistake& mistake, std::ostream* out) { *out << mistake.text; }

class BadGame : public testing::TestWithParam<Mistake> {};

TEST_P(BadGame, IsRefusedWithItsPlaceAndCause) {
  EXPECT_THAT([] { game_from(GetParam().text); },
              testing::ThrowsMessage<std::invalid_argument>(testing::HasSubstr(GetParam().message)));
}

INSTANTIATE_TEST_SUITE_P(CouldBeEither, BadGame,
                         testing::Values(Mistake{"10 11", "--as"}, Mistake{"3 4 -1", "--as"},
                                         Mistake{"-1 -2", "--as"}, Mistake{"10|10", "--as"},
                                         Mistake{"33 45 8", "--as"}, Mistake{"99999999999", "roll 1"}));
INSTANTIATE_TEST_SUITE_P(AgainstTheRules, BadGame,
                         testing::Values(Mistake{"5 6", "roll 2: cannot knock down 6"},
                                         Mistake{"X 87/", "roll 3"},
                                         Mistake{"XXXXXXXXXXXXX", "roll 13: the game is over"},
                                         Mistake{"X /", "roll 2: a spare needs"},
                                         Mistake{"-X", "roll 2: a second ball"}));
INSTANTIATE_TEST_SUITE_P(Misspelt, BadGame,
                         testing::Values(Mistake{"X 1 2-", "roll 3: the frame lacks"},
                                         Mistake{"Monday league", "# before a title"},
                                         Mistake{"X \x1b[2J", R"("\u001b")"},
                                         Mistake{"[[1],[2,3]]", "roll 2: the frame lacks"},
                                         Mistake{"[[1,2,3]]", "roll 3: the frame has too many"},
                                         Mistake{"[[10,5]]", "too many"}, Mistake{"[[1,2],[]]", "empty"},
                                         Mistake{"[[1,2]", "brackets"}, Mistake{"[1,2", "brackets"},
                                         Mistake{"[[1.5,2]]", "not a number"}));

}  // namespace
}  // namespace bowling
