#include <gtest/gtest.h>

#include <stdexcept>
#include <string>

#include "example.hpp"
#include "match_examples.hpp"
#include "serve_examples.hpp"
#include "winner_examples.hpp"

namespace match_examples {
namespace {

using tennis::Rules;

bool refuses_best_of(int length) {
  try {
    const Match match(Rules{.best_of = length});
    return false;
  } catch (const std::invalid_argument&) {
    return true;
  }
}

TEST(RulesCheck, BestOfFive) {
  const Format five{"in a best of five", [] { return Match(Rules{.best_of = 5}); }};
  winner_should_be(after(five, {sets(one, 2)}), nobody);
  winner_should_be(after(five, {sets(one, 2), sets(two, 2)}), nobody);
  const Situation won = after(five, {sets(one, 2), sets(two, 3)});
  winner_should_be(won, two);
  score_should_be(won, "6-0 6-0 0-6 0-6 0-6");
}

TEST(RulesCheck, DefaultsChangeNothing) {
  const Format usual{"with the default rules", [] { return Match(Rules{}); }};
  server_should_be(at_the_start(usual), one);
  call_should_be(after(usual, {sets(one, 2)}), "Player 1 Won");
}

TEST(RulesCheck, RefusesOtherLengths) {
  for (const int length : {4, 2, 1, 6, 7, 0, -3}) {
    example::should("A best of " + std::to_string(length) + " should be refused with std::invalid_argument",
                    [&] { return refuses_best_of(length); });
  }
}

TEST(RulesCheck, PlayerTwoServesFirst) {
  const Format swapped{"with player 2 serving first", [] { return Match(Rules{.first_server = two}); }};
  server_should_be(at_the_start(swapped), two);
  server_should_be(after(swapped, {games(one, 1)}), one);
}

TEST(RulesCheck, CallsPlayersByName) {
  const Format named{R"(between "Ann" and "de Bob")", [] { return Match(Rules{}, "Ann", "de Bob"); }};
  call_should_be(after(named, {points_each(3), points(one, 1)}), "Advantage Ann");
  call_should_be(after(named, {games(one, 1), points_each(3), points(two, 1)}), "Advantage de Bob");
  call_should_be(after(named, {games(one, 1), games(two, 12)}), "de Bob Won");
}

}  // namespace
}  // namespace match_examples
