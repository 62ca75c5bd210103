// This file smells on purpose: comments stand in for functions, and one variable means many things.
#include "tennis_game.hpp"

#include <array>
#include <stdexcept>
#include <utility>

namespace tennis {

Game::Game(std::string name_one, std::string name_two)
    : named_(true), name_one_(std::move(name_one)), name_two_(std::move(name_two)) {}

void Game::point_won_by(Player player) {
  // make sure the game is not over
  if (winner()) throw std::logic_error("the game is over");

  // add the point
  ++(player == Player::one ? points_one_ : points_two_);
}

std::string Game::call() const {
  // the result
  std::string result;

  // ---- player 1's word ----
  const std::array<std::string, 4> words{"Love", "Fifteen", "Thirty", "Forty"};
  if (points_one_ < 4) result = words.at(points_one_);

  // ---- separator (a space) ----
  result += "-";

  // ---- player 2's word ----
  if (points_two_ < 4) result += words.at(points_two_);

  // ---- level: take player 2's word off again ----
  if (points_one_ == points_two_) result = result.substr(0, result.find('-')) + "-all";

  // ---- deuce (the second case is deuce after an advantage) ----
  if (result == "Forty-all" || result == "-all") result = "Deuce";

  // ---- late in the game: from here on, result is who is ahead ----
  if (result.front() == '-' || result.back() == '-') {
    result = points_one_ > points_two_ ? "player 1" : "player 2";

    // ---- winners get a capital (must come BEFORE the names!) ----
    if (winner()) result[0] = 'P';

    // ---- use the real name if we have one ----
    if (named_) result = result.back() == '1' ? name_one_ : name_two_;

    // ---- assume it is the advantage ----
    result = "Advantage " + result;

    // ---- unless they have won: 10 is the length of "Advantage " ----
    if (winner()) result = result.substr(10) + " Won";
  }

  // return the result
  return result;
}

std::optional<Player> Game::winner() const {
  // nobody, to begin with
  std::optional<Player> result;

  // ---- who is ahead ----
  if (points_one_ > points_two_) result = Player::one;
  if (points_two_ > points_one_) result = Player::two;

  // ---- not enough points ----
  if (points_one_ < 4 && points_two_ < 4) result.reset();

  // ---- not far enough ahead ----
  if (points_one_ - points_two_ == 1 || points_two_ - points_one_ == 1) result.reset();

  return result;
}

}  // namespace tennis
