// This file smells on purpose: everything is written twice, once for each player.
#include "tennis_game.hpp"

#include <stdexcept>
#include <utility>

namespace tennis {

Game::Game(std::string name_one, std::string name_two)
    : player_one_name_(std::move(name_one)), player_two_name_(std::move(name_two)) {}

void Game::point_won_by(Player player) {
  if (player == Player::one) player_one_scores();
  if (player == Player::two) player_two_scores();
}

void Game::player_one_scores() {
  if (player_one_has_won()) throw std::logic_error("the game is over");
  if (player_two_has_won()) throw std::logic_error("the game is over");
  player_one_points_++;
}

void Game::player_two_scores() {
  if (player_two_has_won()) throw std::logic_error("the game is over");
  if (player_one_has_won()) throw std::logic_error("the game is over");
  player_two_points_++;
}

bool Game::player_one_has_won() const {
  return player_one_points_ >= 4 && player_one_points_ - player_two_points_ >= 2;
}

bool Game::player_two_has_won() const {
  return player_two_points_ > 3 && player_two_points_ > player_one_points_ + 1;
}

std::optional<Player> Game::winner() const {
  if (player_one_has_won()) return Player::one;
  if (player_two_has_won()) return Player::two;
  return std::nullopt;
}

std::string Game::call() const {
  if (player_one_points_ > player_two_points_) return call_player_one_ahead();
  if (player_two_points_ > player_one_points_) return call_player_two_ahead();
  return call_level();
}

std::string Game::call_player_one_ahead() const {
  // Player 1 has won
  if (player_one_has_won()) {
    if (player_one_name_) return *player_one_name_ + " Won";
    return "Player 1 Won";
  }
  // Player 1 has the advantage
  if (player_two_points_ >= 3) {
    if (player_one_name_) return "Advantage " + *player_one_name_;
    return "Advantage player 1";
  }
  // Player 1 is leading
  std::string ahead;
  if (player_one_points_ == 1) ahead = "Fifteen";
  if (player_one_points_ == 2) ahead = "Thirty";
  if (player_one_points_ == 3) ahead = "Forty";
  std::string behind;
  if (player_two_points_ == 0) behind = "Love";
  if (player_two_points_ == 1) behind = "Fifteen";
  if (player_two_points_ == 2) behind = "Thirty";
  return ahead + "-" + behind;
}

std::string Game::call_player_two_ahead() const {
  // Player 2 has won
  if (player_two_has_won()) {
    if (player_two_name_) return *player_two_name_ + " Won";
    return "Player 2 Won";
  }
  // Player 1 has the advantage
  if (player_two_points_ >= 4) {
    if (player_two_name_) return "Advantage " + *player_two_name_;
    return "Advantage player 2";
  }
  // Player 2 is leading
  std::string ahead;
  if (player_two_points_ == 1) ahead = "Fifteen";
  if (player_two_points_ == 2) ahead = "Thirty";
  if (player_two_points_ == 3) ahead = "Forty";
  std::string behind;
  if (player_one_points_ == 0) behind = "Love";
  if (player_one_points_ == 1) behind = "Fifteen";
  if (player_one_points_ == 2) behind = "Thirty";
  return behind + "-" + ahead;
}

std::string Game::call_level() const {
  if (player_one_points_ == 0 && player_two_points_ == 0) return "Love-all";
  if (player_one_points_ == 1 && player_two_points_ == 1) return "Fifteen-all";
  if (player_one_points_ == 2 && player_two_points_ == 2) return "Thirty-all";
  return "Deuce";
}

}  // namespace tennis
