#pragma once

#include <algorithm>
#include "model/time.hpp"

namespace kata {

// Decides how often a watch looks for a save that no file event has announced. Each look reads every file,
// which must not keep a laptop busy.
class Pace {
 public:
  static constexpr Duration shortest_pause{100};
  static constexpr Duration longest_pause{5000};

  // One slow look may be chance, so it counts only as about twice the one before.
  void note_a_look_that_took(Duration time) { look_ = std::min(time, 2 * look_ + Duration(1)); }

  Duration pause() const { return std::clamp<Duration>(200 * look_, shortest_pause, longest_pause); }

 private:
  Duration look_{0};
};

}  // namespace kata
