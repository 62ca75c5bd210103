#include <gtest/gtest.h>

#include <string>

#include "api.hpp"
#include "card_json.hpp"
#include "http_client.hpp"
#include "http_server.hpp"
#include "json_bodies.hpp"

namespace bowling::api {
namespace {

class Check : public testing::Test {
 protected:
  HttpServer server{api_routes(1)};
  HttpClient client{server.port()};
};

TEST_F(Check, StateShowsANewGame) {
  const Response response = client.get("/state");
  EXPECT_EQ(response.status, 200);
  EXPECT_EQ(response.body, state_json(score_card(Game())));
}

}  // namespace
}  // namespace bowling::api
