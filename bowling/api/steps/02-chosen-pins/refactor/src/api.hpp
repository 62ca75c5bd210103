#pragma once

#include "bowling_game.hpp"
#include "http.hpp"

namespace bowling::api {

// One game of bowling, as HTTP routes.
class Api {
 public:
  // The same seed gives the same random rolls.
  explicit Api(unsigned seed);

  // They refer to this object, which must outlive them.
  Routes routes();

 private:
  Response start();
  Response state() const;
  Response roll(const Request& request);
  Response card() const;

  Game game_;
};

}  // namespace bowling::api
