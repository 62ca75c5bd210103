#pragma once

#include <string>
#include <vector>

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
  // Throws std::logic_error when no point is left to take back.
  void take_back_point();

 private:
  struct Score {
    Game game;
    int games_one = 0;
    int games_two = 0;
  };

  void finish_game(Player winner);
  void announce_game(Player winner);
  void show_score();
  std::string games() const;

  Display& display_;
  Announcer& announcer_;
  Score score_;
  std::vector<Score> earlier_scores_;
  bool display_is_down_ = false;
};

}  // namespace tennis
