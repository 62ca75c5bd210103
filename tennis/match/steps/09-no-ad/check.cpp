#include <gtest/gtest.h>

#include "match_examples.hpp"

namespace match_examples {
namespace {

using tennis::Rules;

constexpr Format no_ad{"with no-ad scoring", [] { return Match(Rules{.no_ad = true}); }};

TEST(NoAdCheck, ThePointAfterDeuceWins) {
  call_should_be(after(no_ad, {points_each(3)}), "Deuce");
  score_should_be(after(no_ad, {points_each(3), points(two, 1)}), "0-1");
}

TEST(NoAdCheck, TheNextGameStartsAfresh) {
  call_should_be(after(no_ad, {points_each(3), points(two, 1)}), "Love-all");
  score_should_be(after(no_ad, {points_each(3), points(two, 1), points_each(3)}), "0-1");
  score_should_be(after(no_ad, {points_each(3), points(two, 1), points_each(3), points(one, 1)}), "1-1");
}

TEST(NoAdCheck, TiebreaksAreUnchanged) {
  call_should_be(after(no_ad, {games_each(6), points_each(6), points(one, 1)}), "7-6");
}

TEST(NoAdCheck, IsOffByDefault) {
  const Format usual{"with the default rules", [] { return Match(Rules{}); }};
  call_should_be(after(usual, {points_each(3), points(one, 1)}), "Advantage player 1");
}

}  // namespace
}  // namespace match_examples
