#include "api.hpp"

#include "card_json.hpp"
#include "score_card.hpp"

namespace bowling::api {

Api::Api(unsigned /*seed*/) {}

Routes Api::routes() {
  return {
      {"GET", "/start", [this](const Request&) { return start(); }},
      {"GET", "/state", [this](const Request&) { return state(); }},
  };
}

Response Api::start() {
  game_ = Game();
  return ok(card_json(score_card(game_)));
}

Response Api::state() const { return ok(state_json(score_card(game_))); }

}  // namespace bowling::api
