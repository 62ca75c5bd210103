#pragma once

#include "model/time.hpp"

namespace kata {

// That a laptop is watching, or has stopped, and what its clock said.
struct Presence {
  Time time;
  bool is_watching = false;
};

}  // namespace kata
