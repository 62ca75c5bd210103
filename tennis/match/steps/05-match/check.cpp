#include <gtest/gtest.h>

#include <stdexcept>
#include <string>

#include "example.hpp"
#include "match_examples.hpp"
#include "winner_examples.hpp"

namespace match_examples {
namespace {

void sets_played_should_be(const Situation& situation, int count) {
  answer_should_be(situation, "the number of sets played", {std::to_string(count)},
                   [](Match& match) { return Words{std::to_string(match.sets_played())}; });
}

bool refuses_a_point(Match& match) {
  try {
    match.point_won_by(two);
    return false;
  } catch (const std::logic_error&) {
    return true;
  }
}

TEST(MatchCheck, StraightSets) {
  const Situation won = after({sets(one, 2)});
  winner_should_be(won, one);
  score_should_be(won, "6-0 6-0");
  call_should_be(won, "Player 1 Won");
  sets_played_should_be(won, 2);
}

TEST(MatchCheck, InTheThirdSet) {
  const Situation open = after({sets(two, 1), sets(one, 1), games(two, 5)});
  winner_should_be(open, nobody);
  sets_played_should_be(open, 2);
}

TEST(MatchCheck, ThreeSets) {
  const Situation won = after({sets(two, 1), sets(one, 1), sets(two, 1)});
  winner_should_be(won, two);
  score_should_be(won, "0-6 6-0 0-6");
  call_should_be(won, "Player 2 Won");
  sets_played_should_be(won, 3);
}

TEST(MatchCheck, EndingInATiebreak) {
  const Situation won = after({sets(two, 1), games_each(6), points(two, 7)});
  score_should_be(won, "0-6 6-7(0)");
  call_should_be(won, "Player 2 Won");
}

TEST(MatchCheck, RefusesAPointAfterTheEnd) {
  const Situation won = after({sets(one, 2)});
  example::should(won.words + "another point should be refused with std::logic_error", [&] {
    Match match;
    won.play_on(match);
    return refuses_a_point(match);
  });
  answer_should_be(won, "and a refused point, the score", in_quotes("6-0 6-0"), [](Match& match) {
    refuses_a_point(match);
    return in_quotes(match.score());
  });
  answer_should_be(won, "and a refused point, the call", in_quotes("Player 1 Won"), [](Match& match) {
    refuses_a_point(match);
    return in_quotes(match.call());
  });
}

}  // namespace
}  // namespace match_examples
