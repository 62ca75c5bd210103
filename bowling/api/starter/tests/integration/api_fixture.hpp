#pragma once

#include <gtest/gtest.h>

#include "api.hpp"
#include "http_client.hpp"
#include "http_server.hpp"
#include "json_bodies.hpp"

namespace bowling::api {

// Each test gets a real server of its own, on a free port, and talks to it as any client would.
class BowlingApi : public testing::Test {
 protected:
  HttpServer server{api_routes(/*seed=*/1)};
  HttpClient client{server.port()};
};

}  // namespace bowling::api
