#include <gtest/gtest.h>

#include "example.hpp"
#include "life.hpp"

namespace life::step_check {
namespace {

void joined_should_become(const Picture& picture, const Picture& expected) {
  example::should_be("With joined edges, the generation after " + testing::PrintToString(picture), expected,
                     [&] { return next_generation(picture, Edges::joined); });
}

TEST(JoinedEdgesCheck, CellsSurviveAcrossTheEdges) {
  joined_should_become({"#..#", "#..#", "....", "...."}, {"#..#", "#..#", "....", "...."});
  joined_should_become({"##..", "....", "....", "##.."}, {"##..", "....", "....", "##.."});
  joined_should_become({"#...#", ".....", ".....", "#...#"}, {"#...#", ".....", ".....", "#...#"});
}

TEST(JoinedEdgesCheck, CellsAreBornAcrossTheEdges) {
  joined_should_become({".###.", ".....", ".....", "....."}, {"..#..", "..#..", ".....", "..#.."});
  joined_should_become({"....", "...#", "...#", "...#", "...."}, {"....", "....", "#.##", "....", "...."});
}

TEST(JoinedEdgesCheck, DeadEdgesAreNotJoined) {
  example::should_be(R"(With dead edges, the generation after { "#..#", "#..#", "...." })",
                     Picture{"....", "....", "...."}, [] {
                       return next_generation({"#..#", "#..#", "...."}, Edges::dead);
                     });
}

}  // namespace
}  // namespace life::step_check
