#include <gtest/gtest.h>

#include <string>

#include "api.hpp"
#include "http_client.hpp"
#include "http_server.hpp"
#include "json_bodies.hpp"

namespace bowling::api {
namespace {

class Check : public testing::Test {
 protected:
  Response roll(int pins) { return client.post("/roll", "{\"pins\":" + std::to_string(pins) + "}"); }

  HttpServer server{api_routes(1)};
  HttpClient client{server.port()};
};

TEST_F(Check, GetAndPostBothStartAgain) {
  for (const std::string method : {"GET", "POST"}) {
    roll(7);
    EXPECT_TRUE(card_in(client.send({method, "/start", ""})).frames.empty()) << method;
    EXPECT_EQ(state_in(client.get("/state")).pins_standing, 10) << method;
  }
}

}  // namespace
}  // namespace bowling::api
