#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <stdexcept>
#include <string>
#include <vector>

#include "tennis_match.hpp"

namespace tennis {
namespace {

using Points = std::vector<Player>;

Player opponent_of(Player player) { return player == Player::one ? Player::two : Player::one; }

Rules any_rules() {
  return {.best_of = *rc::gen::element(3, 5),
          .no_ad = *rc::gen::arbitrary<bool>(),
          .final_set = *rc::gen::element(FinalSet::tiebreak, FinalSet::tiebreak10, FinalSet::tiebreak_at_12,
                                         FinalSet::advantage, FinalSet::match_tiebreak),
          .first_server = *rc::gen::element(Player::one, Player::two)};
}

// Servers win three points in four, so that tiebreaks and long final sets are common.
Points any_whole_match(Rules rules) {
  const auto one_to_four = rc::gen::element(1, 2, 3, 4);
  Match match(rules);
  Points points;
  while (!match.winner()) {
    const bool server_wins = *one_to_four <= 3;
    points.push_back(server_wins ? match.server() : opponent_of(match.server()));
    match.point_won_by(points.back());
  }
  return points;
}

Match played(Rules rules, const Points& points) {
  Match match(rules);
  for (const Player player : points) match.point_won_by(player);
  return match;
}

RC_GTEST_PROP(AnyMatch, IsWonByWhoeverWinsItsLastPoint, ()) {
  const Rules rules = any_rules();
  const Points points = any_whole_match(rules);

  RC_ASSERT(played(rules, points).winner() == points.back());
}

RC_GTEST_PROP(AnyMatch, LastsMoreThanHalfOfItsSetsAndAtMostAll, ()) {
  const Rules rules = any_rules();
  const int sets = played(rules, any_whole_match(rules)).sets_played();

  RC_ASSERT(2 * sets > rules.best_of);
  RC_ASSERT(sets <= rules.best_of);
}

RC_GTEST_PROP(AnyMatch, TreatsBothPlayersAlike, ()) {
  Rules rules = any_rules();
  const Points points = any_whole_match(rules);
  Match match(rules);
  rules.first_server = opponent_of(rules.first_server);
  Match mirrored(rules);

  for (const Player player : points) {
    RC_ASSERT(mirrored.server() == opponent_of(match.server()));
    match.point_won_by(player);
    mirrored.point_won_by(opponent_of(player));
    RC_ASSERT(mirrored.games_played() == match.games_played());
  }
  RC_ASSERT(mirrored.winner() == opponent_of(points.back()));
}

RC_GTEST_PROP(AnyMatch, HasItsGamesOpenedByEachPlayerInTurn, ()) {
  const Rules rules = any_rules();
  Match match(rules);
  Player opener = rules.first_server;

  for (const Player player : any_whole_match(rules)) {
    const int games_before = match.games_played();
    match.point_won_by(player);
    if (match.games_played() == games_before) continue;

    opener = opponent_of(opener);
    RC_ASSERT(match.server() == opener);
  }
}

RC_GTEST_PROP(AnyMatch, IsNotChangedByAPointAfterItsEnd, ()) {
  const Rules rules = any_rules();
  Match match = played(rules, any_whole_match(rules));
  const std::string score = match.score();

  RC_ASSERT_THROWS_AS(match.point_won_by(*rc::gen::element(Player::one, Player::two)), std::logic_error);
  RC_ASSERT(match.score() == score);
}

}  // namespace
}  // namespace tennis
