#include <gtest/gtest.h>

#include "match_examples.hpp"

namespace match_examples {
namespace {

TEST(GamesCheck, CountsGamesForBothPlayers) {
  score_should_be(after({points(one, 4)}), "1-0");
  score_should_be(after({games(one, 1), games(two, 3)}), "1-3");
  score_should_be(after({games(one, 1), games(two, 3), games(one, 1)}), "2-3");
}

TEST(GamesCheck, CallsTheGameUnderWay) {
  call_should_be(after({points(one, 2)}), "Thirty-Love");
  call_should_be(after({points(one, 4)}), "Love-all");
  call_should_be(after({games(one, 1), points(two, 1)}), "Love-Fifteen");
}

TEST(GamesCheck, CountsALongGameOnlyAtItsEnd) {
  score_should_be(after({points_each(5), points(two, 1)}), "0-0");
  call_should_be(after({points_each(5), points(two, 1)}), "Advantage player 2");
  score_should_be(after({points_each(5), points(two, 2)}), "0-1");
}

}  // namespace
}  // namespace match_examples
