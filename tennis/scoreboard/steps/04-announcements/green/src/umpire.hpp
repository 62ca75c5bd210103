#pragma once

#include "announcer.hpp"
#include "display.hpp"
#include "tennis_game.hpp"

namespace tennis {

class Umpire {
 public:
  // The display and the announcer must outlive the umpire.
  Umpire(Display& display, Announcer& announcer);

  void start();
  void point_won_by(Player player);

 private:
  void show_score();

  Display& display_;
  Announcer& announcer_;
  Game game_;
  int games_one_ = 0;
  int games_two_ = 0;
};

}  // namespace tennis
