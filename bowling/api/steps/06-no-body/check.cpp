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
  HttpServer server{api_routes(1)};
  HttpClient client{server.port()};
};

TEST_F(Check, RollsWithNoBodyFinishAGame) {
  for (int ball = 0; ball < 21 && !state_in(client.get("/state")).complete; ++ball) {
    ASSERT_EQ(client.post("/roll").status, 200);
  }
  EXPECT_TRUE(state_in(client.get("/state")).complete);
  EXPECT_EQ(client.post("/roll").status, 400);
}

}  // namespace
}  // namespace bowling::api
