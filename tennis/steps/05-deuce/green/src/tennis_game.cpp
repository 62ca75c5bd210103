#include "tennis_game.hpp"

#include <array>

namespace tennis {
namespace {

constexpr int points_to_win = 4;

std::string word_for(int points) {
  constexpr std::array words{"Love", "Fifteen", "Thirty", "Forty"};
  return words.at(points);
}

}  // namespace

void Game::point_won_by(Player player) { ++(player == Player::one ? points_one_ : points_two_); }

std::string Game::call() const {
  if (const auto player = winner()) return *player == Player::one ? "Player 1 Won" : "Player 2 Won";
  if (points_one_ == 3 && points_two_ == 3) return "Deuce";
  if (points_one_ == points_two_) return word_for(points_one_) + "-all";
  return word_for(points_one_) + "-" + word_for(points_two_);
}

std::optional<Player> Game::winner() const {
  if (points_one_ == points_to_win) return Player::one;
  if (points_two_ == points_to_win) return Player::two;
  return std::nullopt;
}

}  // namespace tennis
