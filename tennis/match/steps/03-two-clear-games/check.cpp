#include <gtest/gtest.h>

#include "match_examples.hpp"

namespace match_examples {
namespace {

TEST(TwoClearGamesCheck, PlayerOneNeedsThem) {
  score_should_be(after({games_each(5), games(one, 1)}), "6-5");
  score_should_be(after({games_each(5), games(one, 2)}), "7-5 0-0");
}

TEST(TwoClearGamesCheck, PlayerTwoNeedsThem) {
  score_should_be(after({games_each(5), games(two, 1)}), "5-6");
  score_should_be(after({games_each(5), games(two, 2)}), "5-7 0-0");
}

TEST(TwoClearGamesCheck, SixAllIsNotOver) { score_should_be(after({games_each(6)}), "6-6"); }

}  // namespace
}  // namespace match_examples
