#include <gtest/gtest.h>

#include "match_examples.hpp"

namespace match_examples {
namespace {

TEST(TiebreakCheck, IsCalledInNumbers) {
  call_should_be(after({games_each(6)}), "0-0");
  const Situation set_point = after({games_each(6), points(two, 2), points(one, 6)});
  call_should_be(set_point, "6-2");
  score_should_be(set_point, "6-6");
}

TEST(TiebreakCheck, SevenPointsWinIt) {
  const Situation won = after({games_each(6), points(two, 5), points(one, 7)});
  score_should_be(won, "7-6(5) 0-0");
  call_should_be(won, "Love-all");
}

TEST(TiebreakCheck, NeedsALeadOfTwo) {
  call_should_be(after({games_each(6), points_each(10), points(two, 1)}), "10-11");
  score_should_be(after({games_each(6), points_each(10), points(two, 2)}), "6-7(10) 0-0");
}

TEST(TiebreakCheck, EachSetHasItsOwn) {
  score_should_be(after({games_each(6), points(one, 7), games_each(6), points(one, 2), points(two, 7)}),
                  "7-6(0) 6-7(2) 0-0");
}

}  // namespace
}  // namespace match_examples
