#include <iostream>

#include "bowling_game.hpp"
#include "tennis_match.hpp"

int main() {
  bowling::Game game;
  while (!game.is_over()) game.roll(10);

  tennis::Match match;
  match.point_won_by(tennis::Player::one);

  std::cout << game.score() << ' ' << match.call() << ' ' << match.score() << '\n';
}
