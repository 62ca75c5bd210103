#include "api.hpp"

#include <memory>
#include <stdexcept>

#include "bowling_game.hpp"
#include "card_json.hpp"
#include "json_bodies.hpp"
#include "score_card.hpp"

namespace bowling::api {
namespace {

class Api {
 public:
  Response start() {
    game_ = Game();
    return card();
  }

  Response state() const { return ok(state_json(score_card(game_))); }

  Response roll(const Request& request) {
    if (game_.is_over()) return problem(400, "the game is over: POST /start for a new one");
    try {
      game_.roll(requested_pins(request.body).value());
    } catch (const std::invalid_argument& refusal) {
      return problem(400, refusal.what());
    }
    return card();
  }

 private:
  Response card() const { return ok(card_json(score_card(game_))); }

  Game game_;
};

}  // namespace

Routes api_routes(unsigned /*seed*/) {
  const auto api = std::make_shared<Api>();
  return {
      {"GET", "/start", [api](const Request&) { return api->start(); }},
      {"POST", "/start", [api](const Request&) { return api->start(); }},
      {"GET", "/state", [api](const Request&) { return api->state(); }},
      {"POST", "/roll", [api](const Request& request) { return api->roll(request); }},
  };
}

}  // namespace bowling::api
