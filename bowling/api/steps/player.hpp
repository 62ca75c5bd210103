#pragma once

#include <functional>
#include <stdexcept>
#include <string>

#include "api.hpp"
#include "example.hpp"
#include "http_client.hpp"
#include "http_server.hpp"
#include "json_bodies.hpp"

namespace bowling::api::check {

// Plays on a server of their own, over real HTTP, and remembers its last answer.
class Player {
 public:
  explicit Player(unsigned seed = 1) : server_(api_routes(seed)), client_(server_.port()) {}

  Response send(const std::string& method, const std::string& path, const std::string& body = "") {
    last_answer_ = "there is no answer";  // This stays if the client throws.
    Response response = client_.send({method, path, body});
    last_answer_ = "the answer is " + std::to_string(response.status) + " " + gist_of(response);
    return response;
  }

  Response roll(int pins) { return send("POST", "/roll", R"({"pins":)" + std::to_string(pins) + "}"); }
  Response roll_with_no_body() { return send("POST", "/roll"); }
  ScoreCard state() { return state_in(send("GET", "/state")); }

  const std::string& last_answer() const { return last_answer_; }

 private:
  static std::string gist_of(const Response& response) {
    try {
      return '"' + detail_in(response) + '"';
    } catch (const std::runtime_error&) {
      return response.body;
    }
  }

  HttpServer server_;
  HttpClient client_;
  std::string last_answer_;
};

// "GET /state should show a new game", but the answer is 404 "there is nothing at /state".
inline void should_answer(const std::string& claim, const std::function<bool(Player&)>& holds,
                          unsigned seed = 1) {
  example::try_out(claim, [&] {
    Player player(seed);
    try {
      return holds(player) ? "" : "but " + player.last_answer();
    } catch (const std::runtime_error&) {
      // It is card_in or its like that threw, at an answer of another kind, and not the pair's code.
      return "but " + player.last_answer();
    }
  });
}

}  // namespace bowling::api::check
