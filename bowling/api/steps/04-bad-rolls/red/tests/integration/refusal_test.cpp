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

class BadRollAfterSeven : public BowlingApi, public testing::WithParamInterface<BadRoll> {
 protected:
  BadRollAfterSeven() { roll(7); }
};

TEST_P(BadRollAfterSeven, IsRefusedWithItsCause) {
  const Response response = client.post("/roll", GetParam().body);

  EXPECT_EQ(response.status, 400);
  EXPECT_THAT(detail_in(response), HasSubstr(GetParam().cause));
}

TEST_P(BadRollAfterSeven, LeavesTheGameAsItWas) {
  const std::string before = client.get("/state").body;

  client.post("/roll", GetParam().body);

  EXPECT_EQ(client.get("/state").body, before);
}

INSTANTIATE_TEST_SUITE_P(BowlingApi, BadRollAfterSeven,
                         testing::Values(BadRoll{R"({"pins":4})", "3 are standing"},
                                         BadRoll{R"({"pins":-1})", "-1 pins"},
                                         BadRoll{R"({"pins":"two"})", "whole number"},
                                         BadRoll{R"({"pins":)", "not valid JSON"}));

}  // namespace
}  // namespace bowling::api
