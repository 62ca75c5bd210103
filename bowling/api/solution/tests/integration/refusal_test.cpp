#include <gmock/gmock.h>

#include <ostream>
#include <string>

#include "api_fixture.hpp"

namespace bowling::api {
namespace {

using testing::HasSubstr;

struct BadRoll {
  std::string body;
  std::string cause;
};

// GoogleTest prints this for a case that fails.
std::ostream& operator<<(std::ostream& out, const BadRoll& roll) { return out << roll.body; }

class BadRollAfterSeven : public BowlingApi, public testing::WithParamInterface<BadRoll> {};

TEST_P(BadRollAfterSeven, IsRefusedWithItsCause) {
  roll(7);

  const Response response = client.post("/roll", GetParam().body);

  EXPECT_EQ(response.status, 400);
  EXPECT_THAT(detail_in(response), HasSubstr(GetParam().cause));
}

INSTANTIATE_TEST_SUITE_P(BowlingApi, BadRollAfterSeven,
                         testing::Values(BadRoll{R"({"pins":4})", "3 are standing"},
                                         BadRoll{R"({"pins":)", "not valid JSON"}));

TEST_F(BowlingApi, RefusedRollLeavesTheGameAsItWas) {
  roll(7);
  const std::string before = client.get("/state").body;

  roll(4);

  EXPECT_EQ(client.get("/state").body, before);
}

TEST_F(BowlingApi, RollAfterTheLastIsRefusedWithTheWayToPlayAgain) {
  for (int ball = 0; ball < 20; ++ball) roll(4);

  const Response response = roll(4);

  EXPECT_EQ(response.status, 400);
  EXPECT_EQ(detail_in(response), "the game is over: POST /start for a new one");
}

}  // namespace
}  // namespace bowling::api
