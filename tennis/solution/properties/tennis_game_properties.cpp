#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <iterator>
#include <stdexcept>
#include <string>
#include <vector>

#include "tennis_game.hpp"

namespace tennis {
namespace {

using Points = std::vector<Player>;

Player opponent_of(Player player) { return player == Player::one ? Player::two : Player::one; }

Player any_player() { return *rc::gen::element(Player::one, Player::two); }

Game after(const Points& points, Game game = Game()) {
  for (const Player player : points) game.point_won_by(player);
  return game;
}

Points any_finished_game() {
  Points points;
  while (!after(points).winner()) points.push_back(any_player());
  return points;
}

Points any_unfinished_game() {
  Points points = any_finished_game();
  points.resize(*rc::gen::inRange<Points::size_type>(0, points.size()));
  return points;
}

Points any_deuce() {
  Points points;
  for (int pairs = *rc::gen::inRange(3, 100); pairs > 0; --pairs) {
    const Player player = any_player();
    points.insert(points.end(), {player, opponent_of(player)});
  }
  return points;
}

RC_GTEST_PROP(TennisGameProperty, WhoeverWinsTheLastPointWinsTheGame, ()) {
  const Points points = any_finished_game();

  RC_ASSERT(after(points).winner() == points.back());
}

RC_GTEST_PROP(TennisGameProperty, AGameIsWonWithExactlyFourPointsOrByExactlyTwo, ()) {
  const Points points = any_finished_game();
  const auto won = std::count(points.begin(), points.end(), points.back());
  const auto lost = std::ssize(points) - won;

  RC_ASSERT(won == (lost < 3 ? 4 : lost + 2));
}

RC_GTEST_PROP(TennisGameProperty, FivePointsInARowWinFromAnyScore, ()) {
  Game game = after(any_unfinished_game());
  const Player player = any_player();

  for (int point = 0; point < 5 && !game.winner(); ++point) game.point_won_by(player);

  RC_ASSERT(game.winner() == player);
}

RC_GTEST_PROP(TennisGameProperty, EveryPointChangesTheCall, ()) {
  const Game game = after(any_unfinished_game());

  RC_ASSERT(after({any_player()}, game).call() != game.call());
}

RC_GTEST_PROP(TennisGameProperty, TheRulesFavourNeitherPlayer, ()) {
  const Points points = any_finished_game();
  Points mirrored;
  for (const Player player : points) mirrored.push_back(opponent_of(player));

  RC_ASSERT(after(points, Game("Ann", "Bob")).call() == after(mirrored, Game("Bob", "Ann")).call());
}

RC_GTEST_PROP(TennisGameProperty, DeuceReturnsAnyNumberOfTimes, ()) {
  RC_ASSERT(after(any_deuce()).call() == "Deuce");
}

RC_GTEST_PROP(TennisGameProperty, AnyNameIsCalledAsGiven, (const std::string& name)) {
  Game game = after(any_deuce(), Game(name, "Bob"));

  game.point_won_by(Player::one);
  RC_ASSERT(game.call() == "Advantage " + name);

  game.point_won_by(Player::one);
  RC_ASSERT(game.call() == name + " Won");
}

RC_GTEST_PROP(TennisGameProperty, AFinishedGameNeverChanges, ()) {
  Game game = after(any_finished_game());
  const std::string call = game.call();

  RC_ASSERT_THROWS_AS(game.point_won_by(any_player()), std::logic_error);
  RC_ASSERT(game.call() == call);
}

}  // namespace
}  // namespace tennis
