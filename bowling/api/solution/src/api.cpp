#include "api.hpp"

#include <stdexcept>

#include "card_json.hpp"
#include "json_bodies.hpp"
#include "random_pins.hpp"
#include "score_card.hpp"

namespace bowling::api {

Api::Api(unsigned seed) : source_(random_pins(seed)), lane_(*source_) {}

Routes Api::routes() {
  return {
      {"GET", "/start", [this](const Request&) { return start(); }},
      {"POST", "/start", [this](const Request&) { return start(); }},
      {"GET", "/state", [this](const Request&) { return state(); }},
      {"POST", "/roll", [this](const Request& request) { return roll(request); }},
  };
}

Response Api::start() {
  lane_.start();
  return card();
}

Response Api::state() const { return ok(state_json(score_card(lane_.game()))); }

Response Api::roll(const Request& request) {
  if (lane_.game().is_over()) return problem(400, "the game is over: POST /start for a new one");
  try {
    lane_.roll(requested_pins(request.body));
  } catch (const std::invalid_argument& refusal) {
    return problem(400, refusal.what());
  }
  return card();
}

Response Api::card() const { return ok(card_json(score_card(lane_.game()))); }

}  // namespace bowling::api
