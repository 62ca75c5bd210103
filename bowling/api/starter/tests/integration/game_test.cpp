#include <gtest/gtest.h>

#include "api_fixture.hpp"

namespace bowling::api {
namespace {

TEST_F(BowlingApi, StartReturnsTheEmptyCard) {
  const Response response = client.get("/start");

  EXPECT_EQ(response.status, 200);
  EXPECT_EQ(response.body, R"({"total":0,"complete":false,"frames":[]})");
}

}  // namespace
}  // namespace bowling::api
