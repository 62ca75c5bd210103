#include "lane.hpp"

namespace bowling::api {

void Lane::start() { game_ = Game(); }

void Lane::roll(std::optional<int> pins) {
  game_.roll(pins ? *pins : source_.knock_down(game_.pins_standing()));
}

}  // namespace bowling::api
