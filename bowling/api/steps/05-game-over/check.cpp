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

TEST_F(Check, NoRollAfterTheLast) {
  for (int ball = 0; ball < 12; ++ball) ASSERT_EQ(roll(10).status, 200);
  const Response response = roll(0);
  EXPECT_EQ(response.status, 400);
  EXPECT_NE(detail_in(response).find("over"), std::string::npos);
  EXPECT_EQ(state_in(client.get("/state")).total, 300);
}

}  // namespace
}  // namespace bowling::api
