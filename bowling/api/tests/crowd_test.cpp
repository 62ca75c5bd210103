#include <gtest/gtest.h>

#include <algorithm>
#include <future>
#include <string>
#include <vector>

#include "api.hpp"
#include "card_json.hpp"
#include "http_client.hpp"
#include "http_server.hpp"
#include "json_bodies.hpp"

namespace bowling::api {
namespace {

std::string replayed(const ScoreCard& card) {
  Game game;
  for (const FrameCard& frame : card.frames) {
    for (const int pins : frame.rolls) game.roll(pins);
  }
  return card_json(score_card(game));
}

class Crowd : public testing::Test {
 protected:
  // The library's client builds a static regex on first use. That is safe, but ThreadSanitizer cannot see
  // the guard inside a precompiled library, so the first request is made alone.
  Crowd() { client.post("/start"); }

  template <typename Action>
  std::vector<Response> all_at_once(Action action) {
    std::promise<void> go;
    const std::shared_future<void> signal = go.get_future();
    std::vector<std::future<Response>> clients(64);
    for (auto& one : clients) {
      one = std::async(std::launch::async, [signal, action] {
        signal.wait();
        return action();
      });
    }
    go.set_value();

    std::vector<Response> responses;
    responses.reserve(clients.size());
    for (auto& one : clients) responses.push_back(one.get());
    return responses;
  }

  HttpServer server{api_routes(/*seed=*/1)};
  HttpClient client{server.port()};
};

TEST_F(Crowd, GetsExactlyTheRollsThatAGameHas) {
  const auto responses = all_at_once([this] { return client.post("/roll", R"({"pins":10})"); });

  const auto is_accepted = [](const Response& response) { return response.status == 200; };
  EXPECT_EQ(std::count_if(responses.begin(), responses.end(), is_accepted), 12);
  EXPECT_EQ(state_in(client.get("/state")).total, 300);
}

TEST_F(Crowd, SeesOnlyLegalCards) {
  const auto roll_or_start_again = [this] {
    const Response response = client.post("/roll");
    return response.status == 400 ? client.post("/start") : response;
  };

  for (int round = 0; round < 5; ++round) {
    for (const Response& response : all_at_once(roll_or_start_again)) {
      ASSERT_EQ(response.body, replayed(card_in(response)));
    }
  }
}

}  // namespace
}  // namespace bowling::api
