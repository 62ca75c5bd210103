#include "umpire.hpp"

namespace tennis {

Umpire::Umpire(Display& /*display*/, Announcer& /*announcer*/) {}

void Umpire::start() {}

}  // namespace tennis
