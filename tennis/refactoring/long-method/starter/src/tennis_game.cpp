// This file smells on purpose: one long method, full of magic numbers.
#include "tennis_game.hpp"

#include <stdexcept>
#include <utility>

namespace tennis {

Game::Game(std::string name_one, std::string name_two)
    : has_names_(true), name1_(std::move(name_one)), name2_(std::move(name_two)) {}

void Game::point_won_by(Player player) {
  int status = 0;
  evaluate(status);
  if (status > 4) throw std::logic_error("the game is over");
  if (player == Player::one) {
    score1_++;
  } else {
    score2_++;
  }
}

std::string Game::call() const {
  int status = 0;
  return evaluate(status);
}

std::optional<Player> Game::winner() const {
  int status = 0;
  evaluate(status);
  if (status == 5) return Player::one;
  if (status == 6) return Player::two;
  return std::nullopt;
}

std::string Game::evaluate(int& status) const {
  std::string text;
  status = 0;
  if (score1_ > 3 || score2_ > 3 || score1_ + score2_ == 6) {
    int gap = score1_ - score2_;
    if (gap == 0) {
      status = 2;
      text = "Deuce";
    } else {
      status = 3;
      if (gap < 0) {
        status = 4;
        gap = -gap;
      }
      if (gap > 1) status += 2;
      std::string who;
      if (has_names_) {
        if (status % 2 == 1) {
          who = name1_;
        } else {
          who = name2_;
        }
      } else {
        if (status < 5) {
          who = "player ";
        } else {
          who = "Player ";
        }
        who += std::to_string(2 - status % 2);
      }
      if (status < 5) {
        text = "Advantage " + who;
      } else {
        text = who + " Won";
      }
    }
  } else {
    if (score1_ == score2_) status = 1;
    for (int side = 1; side <= 2; side++) {
      if (side == 2) {
        text += "-";
        if (status == 1) {
          text += "all";
          break;
        }
      }
      int value = (side == 1 ? score1_ : score2_) * 15;
      if (value == 45) value = 40;
      if (value == 0) {
        text += "Love";
      } else if (value == 15) {
        text += "Fifteen";
      } else if (value == 30) {
        text += "Thirty";
      } else if (value == 40) {
        text += "Forty";
      }
    }
  }
  return text;
}

}  // namespace tennis
