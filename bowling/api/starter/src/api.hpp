#pragma once

#include "http.hpp"

namespace bowling::api {

// The routes of one new game, which lasts as long as they do. The same seed gives the same random rolls.
Routes api_routes(unsigned seed);

}  // namespace bowling::api
