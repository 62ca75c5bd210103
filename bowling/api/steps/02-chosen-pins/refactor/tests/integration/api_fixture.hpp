#pragma once

#include <gtest/gtest.h>

#include <string>

#include "api.hpp"
#include "http_client.hpp"
#include "http_server.hpp"
#include "json_bodies.hpp"

namespace bowling::api {

// Each test gets a real server of its own, on a free port, and talks to it as any client would.
class BowlingApi : public testing::Test {
 protected:
  Response roll(int pins) { return client.post("/roll", R"({"pins":)" + std::to_string(pins) + "}"); }
  ScoreCard state() { return state_in(client.get("/state")); }

  HttpServer server{api_routes(/*seed=*/1)};
  HttpClient client{server.port()};
};

}  // namespace bowling::api
