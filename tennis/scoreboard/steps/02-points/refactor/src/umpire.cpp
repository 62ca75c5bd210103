#include "umpire.hpp"

namespace tennis {

Umpire::Umpire(Display& display, Announcer& /*announcer*/) : display_(display) {}

void Umpire::start() { show_score(); }

void Umpire::point_won_by(Player player) {
  game_.point_won_by(player);
  show_score();
}

void Umpire::show_score() { display_.show("0-0", game_.call()); }

}  // namespace tennis
