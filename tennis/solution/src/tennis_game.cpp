#include "tennis_game.hpp"

#include <array>
#include <stdexcept>
#include <utility>

namespace tennis {
namespace {

constexpr int points_for_deuce = 3;
constexpr int points_to_win = 4;
constexpr int lead_to_win = 2;

bool has_won(int own, int other) { return own >= points_to_win && own - other >= lead_to_win; }

bool has_reached_deuce(int one, int two) { return one >= points_for_deuce && two >= points_for_deuce; }

std::string word_for(int points) {
  constexpr std::array words{"Love", "Fifteen", "Thirty", "Forty"};
  return words.at(points);
}

}  // namespace

Game::Game(std::string name_one, std::string name_two)
    : names_(Names{std::move(name_one), std::move(name_two)}) {}

void Game::point_won_by(Player player) {
  if (winner()) throw std::logic_error("the game is over: start a new game for the next point");
  int& points = player == Player::one ? points_one_ : points_two_;
  ++points;
}

std::string Game::call() const {
  if (const auto player = winner()) return name_of(*player, "Player") + " Won";
  if (has_reached_deuce(points_one_, points_two_)) return call_from_deuce_on();
  return call_below_deuce();
}

std::optional<Player> Game::winner() const {
  if (has_won(points_one_, points_two_)) return Player::one;
  if (has_won(points_two_, points_one_)) return Player::two;
  return std::nullopt;
}

std::optional<Player> Game::leader() const {
  if (points_one_ > points_two_) return Player::one;
  if (points_two_ > points_one_) return Player::two;
  return std::nullopt;
}

std::string Game::call_below_deuce() const {
  if (points_one_ == points_two_) return word_for(points_one_) + "-all";
  return word_for(points_one_) + "-" + word_for(points_two_);
}

std::string Game::call_from_deuce_on() const {
  if (const auto player = leader()) return "Advantage " + name_of(*player, "player");
  return "Deuce";
}

std::string Game::name_of(Player player, const std::string& title_if_unnamed) const {
  if (names_) return player == Player::one ? names_->one : names_->two;
  return title_if_unnamed + (player == Player::one ? " 1" : " 2");
}

}  // namespace tennis
