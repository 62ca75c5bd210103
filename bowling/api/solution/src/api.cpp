#include "api.hpp"

#include <memory>
#include <stdexcept>
#include <utility>

#include "card_json.hpp"
#include "json_bodies.hpp"
#include "lane.hpp"
#include "pin_source.hpp"
#include "random_pins.hpp"
#include "score_card.hpp"

namespace bowling::api {
namespace {

class Api {
 public:
  explicit Api(std::unique_ptr<PinSource> source) : source_(std::move(source)), lane_(*source_) {}

  Response start() {
    lane_.start();
    return card();
  }

  Response state() const { return ok(state_json(score_card(lane_.game()))); }

  Response roll(const Request& request) {
    if (lane_.game().is_over()) return problem(400, "the game is over: POST /start for a new one");
    try {
      lane_.roll(requested_pins(request.body));
    } catch (const std::invalid_argument& refusal) {
      return problem(400, refusal.what());
    }
    return card();
  }

 private:
  Response card() const { return ok(card_json(score_card(lane_.game()))); }

  std::unique_ptr<PinSource> source_;
  Lane lane_;
};

}  // namespace

Routes api_routes(unsigned seed) {
  const auto api = std::make_shared<Api>(random_pins(seed));
  return {
      {"GET", "/start", [api](const Request&) { return api->start(); }},
      {"POST", "/start", [api](const Request&) { return api->start(); }},
      {"GET", "/state", [api](const Request&) { return api->state(); }},
      {"POST", "/roll", [api](const Request& request) { return api->roll(request); }},
  };
}

}  // namespace bowling::api
