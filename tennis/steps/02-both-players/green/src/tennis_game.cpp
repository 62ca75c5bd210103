#include "tennis_game.hpp"

#include <array>

namespace tennis {
namespace {

std::string word_for(int points) {
  constexpr std::array words{"Love", "Fifteen", "Thirty", "Forty"};
  return words.at(points);
}

}  // namespace

void Game::point_won_by(Player player) { ++(player == Player::one ? points_one_ : points_two_); }

std::string Game::call() const {
  if (points_one_ == 0 && points_two_ == 0) return "Love-all";
  return word_for(points_one_) + "-" + word_for(points_two_);
}

}  // namespace tennis
