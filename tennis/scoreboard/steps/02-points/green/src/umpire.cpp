#include "umpire.hpp"

namespace tennis {

Umpire::Umpire(Display& display, Announcer& /*announcer*/) : display_(display) {}

void Umpire::start() { display_.show("0-0", "Love-all"); }

void Umpire::point_won_by(Player player) {
  game_.point_won_by(player);
  display_.show("0-0", game_.call());
}

}  // namespace tennis
