#include "umpire.hpp"

namespace tennis {

Umpire::Umpire(Display& display, Announcer& /*announcer*/) : display_(display) {}

void Umpire::start() { display_.show("0-0", "Love-all"); }

}  // namespace tennis
