#include <gtest/gtest.h>

#include "match_examples.hpp"
#include "serve_examples.hpp"
#include "winner_examples.hpp"

namespace match_examples {
namespace {

using tennis::FinalSet;
using tennis::Rules;

Match ending_with(FinalSet final_set) { return Match(Rules{.final_set = final_set}); }

TEST(FinalSetCheck, TiebreakByDefault) {
  const Format usual{"with the default rules", [] { return Match(Rules{}); }};
  score_should_be(after(usual, {sets_each(1), games_each(6), points(one, 7)}), "6-0 0-6 7-6(0)");
}

TEST(FinalSetCheck, TenPointTiebreak) {
  const Format ten{"with the final set tiebreak10", [] { return ending_with(FinalSet::tiebreak10); }};
  call_should_be(after(ten, {sets_each(1), games_each(6), points(two, 9)}), "0-9");
  call_should_be(after(ten, {sets_each(1), games_each(6), points(two, 9), points(one, 10)}), "10-9");
  score_should_be(after(ten, {sets_each(1), games_each(6), points(two, 9), points(one, 11)}),
                  "6-0 0-6 7-6(9)");
}

TEST(FinalSetCheck, TiebreakAtTwelve) {
  const Format twelve{"with the final set tiebreak_at_12",
                      [] { return ending_with(FinalSet::tiebreak_at_12); }};
  score_should_be(after(twelve, {sets_each(1), games_each(6), games(one, 2)}), "6-0 0-6 8-6");
  score_should_be(after(twelve, {sets_each(1), games_each(12), points(one, 3), points(two, 7)}),
                  "6-0 0-6 12-13(3)");
}

TEST(FinalSetCheck, Advantage) {
  const Format advantage{"with the final set advantage", [] { return ending_with(FinalSet::advantage); }};
  score_should_be(after(advantage, {sets_each(1), games_each(20), games(one, 2)}), "6-0 0-6 22-20");
}

TEST(FinalSetCheck, MatchTiebreak) {
  const Format tiebreak{"with the final set match_tiebreak",
                        [] { return ending_with(FinalSet::match_tiebreak); }};
  score_should_be(after(tiebreak, {sets_each(1)}), "6-0 0-6 [0-0]");
  const Situation under_way = after(tiebreak, {sets_each(1), points(two, 2), points(one, 3)});
  score_should_be(under_way, "6-0 0-6 [3-2]");
  call_should_be(under_way, "3-2");
  server_should_be(under_way, two);
  const Situation won = after(tiebreak, {sets_each(1), points(two, 8), points(one, 10)});
  score_should_be(won, "6-0 0-6 [10-8]");
  winner_should_be(won, one);
  games_played_should_be(won, 13);
}

TEST(FinalSetCheck, OnlyTheLastPossibleSetIsFinal) {
  const Format five{"in a best of five with the final set match_tiebreak", [] {
                      Rules rules;
                      rules.best_of = 5;
                      rules.final_set = FinalSet::match_tiebreak;
                      return Match(rules);
                    }};
  score_should_be(after(five, {sets(one, 1), sets(two, 2), sets(one, 1)}), "6-0 0-6 0-6 6-0 [0-0]");
}

}  // namespace
}  // namespace match_examples
