#pragma once

#include <memory>

#include "pin_source.hpp"

namespace bowling::api {

// Every number from none to all is as likely, and the same seed gives the same numbers.
// The class stays out of this header because <random> is slow to compile.
std::unique_ptr<PinSource> random_pins(unsigned seed);

}  // namespace bowling::api
