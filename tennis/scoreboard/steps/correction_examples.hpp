// For the checks of an umpire who can take back points.
#pragma once

#include "court_examples.hpp"

namespace court_examples {

inline Event a_point_taken_back() {
  return {"a point taken back", [](Court& court) { court.umpire.take_back_point(); }};
}

}  // namespace court_examples
