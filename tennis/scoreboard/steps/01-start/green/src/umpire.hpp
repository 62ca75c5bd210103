#pragma once

#include "announcer.hpp"
#include "display.hpp"

namespace tennis {

class Umpire {
 public:
  // The display and the announcer must outlive the umpire.
  Umpire(Display& display, Announcer& announcer);

  void start();

 private:
  Display& display_;
};

}  // namespace tennis
