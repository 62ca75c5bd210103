#include "life.hpp"

#include <gtest/gtest.h>

#include <ostream>
#include <stdexcept>
#include <vector>

namespace life {
namespace {

struct Example {
  const char* name;
  Picture picture;
  char middle_cell_next;
};

using Examples = std::vector<Example>;

// PrintToStringParamName() uses this to give each row's test its name.
void PrintTo(const Example& example, std::ostream* out) { *out << example.name; }

class TheMiddleCell : public testing::TestWithParam<Example> {};

TEST_P(TheMiddleCell, FollowsTheRules) {
  const Picture next = next_generation(GetParam().picture);

  EXPECT_EQ(next.at(1).at(1), GetParam().middle_cell_next);
}

INSTANTIATE_TEST_SUITE_P(Alive, TheMiddleCell,
                         testing::ValuesIn(Examples{
                             {"DiesWithNoNeighbours", {"...", ".#.", "..."}, '.'},
                             {"DiesWithOneNeighbour", {"...", "##.", "..."}, '.'},
                             {"SurvivesWithTwoNeighbours", {"#..", ".#.", "..#"}, '#'},
                             {"SurvivesWithThreeNeighbours", {"..#", "##.", ".#."}, '#'},
                             {"DiesWithFourNeighbours", {".#.", "###", ".#."}, '.'},
                             {"DiesWithEightNeighbours", {"###", "###", "###"}, '.'},
                         }),
                         testing::PrintToStringParamName());

INSTANTIATE_TEST_SUITE_P(Dead, TheMiddleCell,
                         testing::ValuesIn(Examples{
                             {"StaysDeadWithTwoNeighbours", {"#.#", "...", "..."}, '.'},
                             {"IsBornWithThreeNeighbours", {".#.", "..#", "#.."}, '#'},
                             {"StaysDeadWithFourNeighbours", {"#.#", "...", "#.#"}, '.'},
                         }),
                         testing::PrintToStringParamName());

TEST(AWorld, StaysDeadWhenNothingIsAlive) {
  const Picture dead_world{
      "...",
      "...",
  };

  EXPECT_EQ(next_generation(dead_world), dead_world);
}

TEST(AWorld, ChangesAllItsCellsAtOnce) {
  const Picture horizontal_blinker{
      ".....",
      ".###.",
      ".....",
  };
  const Picture vertical_blinker{
      "..#..",
      "..#..",
      "..#..",
  };

  EXPECT_EQ(next_generation(horizontal_blinker), vertical_blinker);
}

TEST(AWorld, HasNoLifeOutsideThePicture) {
  const Picture full_world{
      "####",
      "####",
      "####",
  };
  const Picture only_the_corners{
      "#..#",
      "....",
      "#..#",
  };

  EXPECT_EQ(next_generation(full_world), only_the_corners);
}

// A block is a square of four cells. It stays as it is only if all four are neighbours.
TEST(JoinedEdges, KeepABlockAliveAcrossLeftAndRight) {
  const Picture block{
      ".....",
      "#...#",
      "#...#",
      ".....",
  };

  EXPECT_EQ(next_generation(block, Edges::joined), block);
}

TEST(JoinedEdges, KeepABlockAliveAcrossTopAndBottom) {
  const Picture block{
      ".##..",
      ".....",
      ".....",
      ".##..",
  };

  EXPECT_EQ(next_generation(block, Edges::joined), block);
}

TEST(JoinedEdges, KeepABlockAliveAcrossTheCorners) {
  const Picture block{
      "#...#",
      ".....",
      ".....",
      "#...#",
  };

  EXPECT_EQ(next_generation(block, Edges::joined), block);
}

TEST(APicture, IsRejectedWhenARowIsTooShort) {
  EXPECT_THROW(next_generation({"...", ".."}), std::invalid_argument);
}

TEST(APicture, IsRejectedWhenARowIsTooLong) {
  EXPECT_THROW(next_generation({"..", "..."}), std::invalid_argument);
}

TEST(APicture, IsRejectedWithAnUnknownCharacter) {
  EXPECT_THROW(next_generation({"..", ".o"}), std::invalid_argument);
}

TEST(APicture, MayHaveNoRows) { EXPECT_EQ(next_generation({}), Picture{}); }

}  // namespace
}  // namespace life
