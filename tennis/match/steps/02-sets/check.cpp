#include <gtest/gtest.h>

#include "match_examples.hpp"

namespace match_examples {
namespace {

TEST(SetsCheck, FiveGamesAreNotASet) { score_should_be(after({games(one, 5)}), "5-0"); }

TEST(SetsCheck, SixGamesWinASet) {
  score_should_be(after({games(two, 4), games(one, 6)}), "6-4 0-0");
  score_should_be(after({games(two, 4), games(one, 6), games(two, 1)}), "6-4 0-1");
}

TEST(SetsCheck, SetsAreListedInOrder) {
  score_should_be(after({games(one, 2), games(two, 6), games(one, 6), games(two, 3)}), "2-6 6-0 0-3");
}

}  // namespace
}  // namespace match_examples
