#pragma once

#include <memory>

#include "http.hpp"
#include "lane.hpp"
#include "pin_source.hpp"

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

  std::unique_ptr<PinSource> source_;
  Lane lane_;
};

}  // namespace bowling::api
