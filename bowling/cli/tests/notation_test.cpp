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

TEST(Pins, MayHaveHyphensBetweenThemOnceThatIsSaid) {
  EXPECT_EQ(rolls_of(game_from("8-2-10-9-0", Notation::pins)), (Rolls{8, 2, 10, 9, 0}));
}

TEST(AnEmptyCell, IsPassedOverBetweenFramesAndRefusedWithinOne) {
  EXPECT_EQ(rolls_of(game_from("10,,7,3,,9,,,")), (Rolls{10, 7, 3, 9}));
  EXPECT_THROW(game_from("10,7,,3,4"), std::invalid_argument);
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
INSTANTIATE_TEST_SUITE_P(LettersAmongPins, Spelling,
                         testing::Values("10 7 3 8 F 0 10", "10 7 3 8 - g 10", "10 7 / 8 0 0 /",
                                         "X 7 3 8 0 0 10", "10 7S 3 ⑧ 0 0 10", R"([10, 7, 3, 8, "F", 0, 10])",
                                         "[[X],[7,/],[8,F],[-,10]]"));
INSTANTIATE_TEST_SUITE_P(Decimals, Spelling,
                         testing::Values("10.0,7.0,3.0,8.0,0.0,0.0,10.0", "10.00;7.00;3;8;F;0.00;10",
                                         "1.0e+01 7.0e+00 3E+00 8.0e+00 0.0e+00 0.0e+00 1.0E+01",
                                         "[[10.0,0.0],[7.0,3.0],[8.0,0.0],[0.0,10.0]]"));
INSTANTIATE_TEST_SUITE_P(Lists, Spelling,
                         testing::Values("['X', '7/', '8-', '-/']", "(10, 7, 3, 8, 0, 0, 10)",
                                         "{10, 7, 3, 8, 0, 0, 10}", "[10, 7, 3, 8, 0, 0, 10],"));
INSTANTIATE_TEST_SUITE_P(PinsInFrames, Spelling,
                         testing::Values("10|7 3|8 0|0 10", "10 0 | 7 3 | 8 0 | 0 10", "10, 7,3, 8,0, 0,10",
                                         "10,0;7,3;8,0;0,10", "X | 7 / | 8 - | - /"));

struct Scored {
  const char* text;
  int total;
};

void PrintTo(const Scored& game, std::ostream* out) { *out << game.text; }

class WholeGame : public testing::TestWithParam<Scored> {};

TEST_P(WholeGame, IsReadTheWayThatItWasMeant) {
  EXPECT_EQ(game_from(GetParam().text).score(), GetParam().total);
}

INSTANTIATE_TEST_SUITE_P(TenIsAStrike, WholeGame,
                         testing::Values(Scored{"10 10 10 10 10 10 10 10 10 F 9", 258},
                                         Scored{"10 10 10 10 10 10 10 10 10 9 -", 267},
                                         Scored{"10 10 10 10 10 10 10 10 10 9 / 9", 278},
                                         Scored{"10 10 10 10 X 10 10 10 10 8S 1", 266},
                                         Scored{"X X X X X X X X X 10 10 10", 300},
                                         Scored{"10 10 10 10 10 10 10 10 10 10 10 10", 300},
                                         Scored{"X X X X X X X X X 9/10", 279}));
INSTANTIATE_TEST_SUITE_P(TenIsOneAndAMiss, WholeGame,
                         testing::Values(Scored{"X 10 90 00 00 00 00 00 00 00", 21},
                                         Scored{"45 45 45 45 45 45 45 45 45 X10", 92},
                                         Scored{"51035103909090909090", 72}));
INSTANTIATE_TEST_SUITE_P(LeadingZeros, WholeGame,
                         testing::Values(Scored{"07 07 07 07 07 07 07 07 07 07", 70},
                                         Scored{"10 10 10 10 10 10 10 10 10 07 03 05", 272}));
INSTANTIATE_TEST_SUITE_P(Commas, WholeGame,
                         testing::Values(Scored{"9,0;9,0;9,0;9,0;9,0;9,0;9,0;9,0;9,0;9,0", 90},
                                         Scored{"10,0;10,0;10,0;10,0;10,0;10,0;10,0;10,0;10,0;7,0;3,0;5,0",
                                                272}));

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

TEST(Notation, AFewTensAreStrikes) { EXPECT_EQ(rolls_of(game_from("10 10 10")), (Rolls{10, 10, 10})); }

TEST(Notation, TenIsTwoMarksWhenFewerPinsStand) {
  EXPECT_EQ(rolls_of(game_from("X5103")), (Rolls{10, 5, 1, 0, 3}));
}

TEST(Notation, PinsMayHaveZerosInFront) { EXPECT_EQ(rolls_of(game_from("010 007 003")), (Rolls{10, 7, 3})); }

TEST(Notation, BarsDivideFramesOfMarks) { EXPECT_EQ(rolls_of(game_from("45|8")), (Rolls{4, 5, 8})); }

TEST(Notation, AnEmptyArrayIsAGameNotYetBegun) { EXPECT_EQ(rolls_of(game_from("[]")), Rolls{}); }

TEST(Notation, AsMarksSettlesWhatCouldBeEither) {
  EXPECT_EQ(rolls_of(game_from("10 11", Notation::marks)), (Rolls{1, 0, 1, 1}));
}

TEST(Notation, AsPinsSettlesWhatCouldBeEither) {
  EXPECT_EQ(rolls_of(game_from("10|10", Notation::pins)), (Rolls{10, 10}));
  EXPECT_EQ(rolls_of(game_from("10 7/ 9-", Notation::pins)), (Rolls{10, 7, 3, 9, 0}));
  EXPECT_EQ(rolls_of(game_from("3,0;4,0", Notation::pins)), (Rolls{3, 0, 4, 0}));
  EXPECT_EQ(rolls_of(game_from("010", Notation::pins)), Rolls{10});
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

INSTANTIATE_TEST_SUITE_P(
    CouldBeEither, BadGame,
    testing::Values(Mistake{"10 11", R"(roll 2: "11" could be pins or marks)"},
                    Mistake{"10-10-10-10-10-10-10-10", "hyphens"}, Mistake{"-1 -2", "--as"},
                    Mistake{"10|10", "--as"}, Mistake{"X X X X X X X X X 10", "--as"},
                    Mistake{"33 45 8", R"(roll 1: "33" could be pins or marks)"},
                    Mistake{"X 10", R"(roll 2: "10" could be pins (total 30) or marks (total 12))"},
                    Mistake{"7/ 10 9-", R"(roll 3: "10" could be pins (total 48) or marks (total 21))"},
                    Mistake{"10|45", "write a strike as X"}, Mistake{"10 10 11 X", "--as"},
                    Mistake{"10 7/ 90", "--as"}, Mistake{"101010F9", "--as"}, Mistake{"10-7-2", "--as"},
                    Mistake{"07 03 05", "--as"}, Mistake{"7-3-9-0", "pins between hyphens, or marks"},
                    Mistake{"-109-81", "--as"},
                    Mistake{"9- 9- 9- 9- 9- 9- 9- 9- 9- 10", "pins (total 91) or marks (total 82)"},
                    Mistake{"10,0;7,2", "single rolls (total 26) or frames (total 28)"},
                    Mistake{"7,0;3,0;5,0", "single rolls (total 15) or decimals (total 20)"}));
INSTANTIATE_TEST_SUITE_P(
    PaddedRollsOrFrames, BadGame,
    testing::Values(Mistake{"07 02 07 02 07 02 07 02 07 02", "pins (total 45) or marks (total 45)"},
                    Mistake{"05 05 05 05 05 05 05 05 00 10", "pins (total 65) or marks (total 41)"},
                    Mistake{"X 07 03 05 04 X 00 09 08 01", "pins (total 81) or marks (total 64)"}));
INSTANTIATE_TEST_SUITE_P(
    TenStrikesOrTenFrames, BadGame,
    testing::Values(Mistake{"10 10 10 10 10 10 10 10 10 10", "pins (total 270) or marks (total 10)"},
                    Mistake{"X,10,10,10,10,10,10,10,10,10", "pins (total 270) or marks (total 20)"}));
INSTANTIATE_TEST_SUITE_P(
    TenAmongOtherMarks, BadGame,
    testing::Values(Mistake{"X1090", R"m("X1090" could be pins (total 57) or marks (total 21))m"},
                    Mistake{"X 7/ X1090", R"("X1090" could be)"},
                    Mistake{"010/0/10", "could be pins or marks"},
                    Mistake{"10X0", "pins (total 30) or marks (total 11)"},
                    Mistake{"XXXXXXXXX10", "pins (total 270) or marks (total 243)"},
                    Mistake{"1010", "pins run together (total 30) or marks (total 2)"},
                    Mistake{"1010", "put blanks between the rolls"},
                    Mistake{"101010101010101010101010", "(total 300) or marks with a mistake"},
                    Mistake{"XXXXXXXXX9/10", "pins (total 279) or marks with a mistake"}));
INSTANTIATE_TEST_SUITE_P(
    PaddedTenOrSeveralRolls, BadGame,
    testing::Values(Mistake{"010", "pins (total 10) or pins run together (total 10) or marks (total 1)"},
                    Mistake{"10 010 10", "pins (total 60) or pins run together (total 50)"},
                    Mistake{"X X X X X X X X X 010", "pins (total 270) or pins run together (total 260)"}));
INSTANTIATE_TEST_SUITE_P(NoNumberOfPins, BadGame,
                         testing::Values(Mistake{"3 4 -1", "roll 3: cannot knock down -1"},
                                         Mistake{"99999999999", "roll 1"},
                                         Mistake{"[11, 12]", "cannot knock down 11"},
                                         Mistake{"10.0,7.5", R"(roll 2: "7.5" is not a number of pins)"},
                                         Mistake{"1.0e+99", "not a number of pins"},
                                         Mistake{"33.0,45.0", "cannot knock down 33"},
                                         Mistake{"10 10 7 2 O", R"(roll 5: "O")"}));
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
                                         Mistake{"7 2|3|4 5", "roll 4: the frame lacks"},
                                         Mistake{"[[1,2,3]]", "roll 3: the frame has too many"},
                                         Mistake{"[[10,5]]", "too many"}, Mistake{"[[1,2],[]]", "empty"},
                                         Mistake{"[[1,2]", "brackets"}, Mistake{"[1,2", "brackets"},
                                         Mistake{"[10],[7,3]", "brackets"},
                                         Mistake{"[[1.5,2]]", "not a number"}));

}  // namespace
}  // namespace bowling
