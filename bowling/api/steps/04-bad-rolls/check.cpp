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

TEST_F(Check, BadRollsAreProblemsAndChangeNothing) {
  roll(7);
  for (const std::string body : {R"({"pins":4})", R"({"pins":-1})", R"({"pins":"two"})", "{"}) {
    const Response response = client.post("/roll", body);
    EXPECT_EQ(response.status, 400) << body;
    EXPECT_NE(detail_in(response), "") << body;
    EXPECT_EQ(state_in(client.get("/state")).pins_standing, 3) << body;
  }
}

}  // namespace
}  // namespace bowling::api
