#include "api.hpp"

#include "card_json.hpp"
#include "json_bodies.hpp"
#include "score_card.hpp"

namespace bowling::api {

Api::Api(unsigned /*seed*/) {}

Routes Api::routes() {
  return {
      {"GET", "/start", [this](const Request&) { return start(); }},
      {"GET", "/state", [this](const Request&) { return state(); }},
      {"POST", "/roll", [this](const Request& request) { return roll(request); }},
  };
}

Response Api::start() {
  game_ = Game();
  return ok(card_json(score_card(game_)));
}

Response Api::state() const { return ok(state_json(score_card(game_))); }

Response Api::roll(const Request& request) {
  game_.roll(requested_pins(request.body).value());
  return ok(card_json(score_card(game_)));
}

}  // namespace bowling::api
