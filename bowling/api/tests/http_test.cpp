#include "http.hpp"

#include <gmock/gmock.h>

#include <stdexcept>

#include "json_bodies.hpp"

namespace bowling::api {
namespace {

using testing::HasSubstr;
using testing::Not;

class Routing : public testing::Test {
 protected:
  Routes routes = {{"GET", "/lane", [](const Request&) { return ok("1"); }},
                   {"POST", "/lane", [](const Request&) { return ok("2"); }},
                   {"GET", "/jam", [](const Request&) -> Response { throw std::runtime_error("a secret"); }}};
};

TEST_F(Routing, ChoosesByMethodAndPath) { EXPECT_EQ(respond(routes, {"POST", "/lane", ""}).body, "2"); }

TEST_F(Routing, UnknownPathIsNotFound) { EXPECT_EQ(respond(routes, {"GET", "/lane/2", ""}).status, 404); }

TEST_F(Routing, WrongMethodIsToldWhichAreAllowed) {
  const Response response = respond(routes, {"PUT", "/lane", ""});

  EXPECT_EQ(response.status, 405);
  EXPECT_EQ(response.headers.at("Allow"), "GET, POST");
}

TEST_F(Routing, ExceptionIsAServerErrorThatKeepsItsCauseFromTheClient) {
  const Response response = respond(routes, {"GET", "/jam", ""});

  EXPECT_EQ(response.status, 500);
  EXPECT_THAT(response.body, Not(HasSubstr("a secret")));
}

TEST_F(Routing, ServerErrorNamesTheRoute) {
  EXPECT_THAT(detail_in(respond(routes, {"GET", "/jam", ""})), HasSubstr("GET /jam"));
}

TEST_F(Routing, HeadFindsAGetRouteWithoutRunningIt) {
  EXPECT_EQ(respond(routes, {"HEAD", "/jam", ""}).status, 200);
}

TEST_F(Routing, HeadIsAWrongMethodWhereGetIs) {
  EXPECT_EQ(respond({routes[1]}, {"HEAD", "/lane", ""}).status, 405);
}

TEST(Problem, FollowsRfc9457) {
  const Response response = problem(400, "foot fault");

  EXPECT_EQ(response.content_type, "application/problem+json");
  EXPECT_EQ(response.body,
            R"({"type":"about:blank","title":"Bad Request","status":400,"detail":"foot fault"})");
}

TEST(Problem, IsValidJsonWhateverItQuotes) { EXPECT_EQ(detail_in(problem(404, "\"\xff\n")), "\"\uFFFD\n"); }

}  // namespace
}  // namespace bowling::api
