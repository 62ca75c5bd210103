#include <gtest/gtest.h>

#include "picture_examples.hpp"

namespace life::step_check {
namespace {

TEST(TooFewNeighboursCheck, ACellAloneDies) {
  should_become({"#"}, {"."});
  should_become({"...", ".#.", "..."}, {"...", "...", "..."});
}

TEST(TooFewNeighboursCheck, ACellWithOneNeighbourDies) {
  should_become({"##"}, {".."});
  should_become({"#...", ".#.."}, {"....", "...."});
  should_become({"..", ".#", ".#"}, {"..", "..", ".."});
}

}  // namespace
}  // namespace life::step_check
