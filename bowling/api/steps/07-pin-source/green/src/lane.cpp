#include "lane.hpp"

namespace bowling::api {

void Lane::roll() { game_.roll(source_.knock_down(game_.pins_standing())); }

}  // namespace bowling::api
