#include "api.hpp"

#include <memory>

#include "bowling_game.hpp"
#include "card_json.hpp"
#include "score_card.hpp"

namespace bowling::api {
namespace {

class Api {
 public:
  Response start() {
    game_ = Game();
    return ok(card_json(score_card(game_)));
  }

  Response state() const { return ok(state_json(score_card(game_))); }

 private:
  Game game_;
};

}  // namespace

Routes api_routes(unsigned /*seed*/) {
  const auto api = std::make_shared<Api>();
  return {
      {"GET", "/start", [api](const Request&) { return api->start(); }},
      {"GET", "/state", [api](const Request&) { return api->state(); }},
  };
}

}  // namespace bowling::api
