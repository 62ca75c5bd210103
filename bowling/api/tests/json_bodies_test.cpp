#include "json_bodies.hpp"

#include <gmock/gmock.h>

#include <optional>
#include <stdexcept>
#include <string>

namespace bowling::api {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(RequestedPins, AreTheNumberInTheBody) { EXPECT_EQ(requested_pins(R"( {"pins": 7} )"), 7); }

class SilentBody : public testing::TestWithParam<std::string> {};

TEST_P(SilentBody, RequestsNoPins) { EXPECT_EQ(requested_pins(GetParam()), std::nullopt); }

INSTANTIATE_TEST_SUITE_P(RequestedPins, SilentBody, testing::Values("", " \r\n", "{}"));

class MalformedBody : public testing::TestWithParam<std::string> {};

TEST_P(MalformedBody, IsRefusedWithAnExample) {
  EXPECT_THAT([] { requested_pins(GetParam()); },
              ThrowsMessage<std::invalid_argument>(HasSubstr(R"({"pins":7})")));
}

INSTANTIATE_TEST_SUITE_P(RequestedPins, MalformedBody,
                         testing::Values("{", "7", "[7]", "null", "pins=7", "\xff", "{}\0{"s,
                                         R"({"pins":7} x)", R"({"pin":7})", R"({"pins":7,"spin":1})",
                                         R"({"pins":"7"})", R"({"pins":7.5})", R"({"pins":true})",
                                         R"({"pins":null})", R"({"pins":4294967303})",
                                         R"({"pins":-4294967289})", R"({"pins":18446744073709551615})",
                                         R"({"pins":1e999})"));

TEST(RequestedPins, SurviveTheDeepestNestingThatFitsInABody) {
  EXPECT_THROW(requested_pins(std::string(2048, '[') + std::string(2048, ']')), std::invalid_argument);
}

TEST(CardIn, QuotesAResponseThatHoldsNoCard) {
  EXPECT_THAT([] { card_in(problem(404, "no such lane")); },
              ThrowsMessage<std::runtime_error>(HasSubstr("no such lane")));
}

TEST(StateIn, RefusesAPlainCard) {
  EXPECT_THROW(state_in(ok(R"({"total":0,"complete":false,"frames":[]})")), std::runtime_error);
}

}  // namespace
}  // namespace bowling::api
