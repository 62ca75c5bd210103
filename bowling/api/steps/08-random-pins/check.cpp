#include <gtest/gtest.h>

#include <set>
#include <string>

#include "api.hpp"
#include "http_client.hpp"
#include "http_server.hpp"
#include "json_bodies.hpp"

namespace bowling::api {
namespace {

std::string game_with(unsigned seed) {
  const HttpServer server(api_routes(seed));
  const HttpClient client(server.port());
  for (int ball = 0; ball < 10; ++ball) EXPECT_EQ(client.post("/roll").status, 200);
  return client.get("/state").body;
}

TEST(Check, TheSeedDecidesTheGame) {
  EXPECT_EQ(game_with(5), game_with(5));
  EXPECT_NE(game_with(5), game_with(6));
}

TEST(Check, AnyNumberOfPinsCanFall) {
  const Routes routes = api_routes(1);
  std::set<int> seen;
  for (int game = 0; game < 200; ++game) {
    respond(routes, {"POST", "/start", ""});
    seen.insert(card_in(respond(routes, {"POST", "/roll", ""})).total);
  }
  EXPECT_EQ(seen.size(), 11U);
}

}  // namespace
}  // namespace bowling::api
