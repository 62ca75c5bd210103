#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "api.hpp"
#include "http_client.hpp"
#include "http_server.hpp"
#include "json_bodies.hpp"
#include "open_api.hpp"
#include "pages.hpp"

namespace bowling::api {
namespace {

using testing::IsEmpty;
using testing::SizeIs;
using testing::UnorderedElementsAreArray;

class Contract : public testing::Test {
 protected:
  void expect_as_documented(const Request& request, int status) const {
    const Response response = client.send(request);
    ASSERT_EQ(response.status, status) << response;
    EXPECT_THAT(document.breaches(request, response), IsEmpty()) << request.method << ' ' << request.path;
  }

  HttpServer server{with_pages(api_routes(/*seed=*/1), BOWLING_API_WEB, "")};
  HttpClient client{server.port()};
  OpenApi document{client.get("/openapi.json").body};
};

TEST_F(Contract, DocumentListsExactlyTheRoutes) {
  std::vector<std::string> routes;
  for (const Route& route : api_routes(/*seed=*/1)) routes.push_back(route.method + " " + route.path);

  EXPECT_THAT(document.operations(), UnorderedElementsAreArray(routes));
}

TEST_F(Contract, EveryDocumentedRouteIsMissedUntilItIsBuilt) {
  const Response missed = respond(with_pages({}, BOWLING_API_WEB, ""), {"GET", "/not-built.json", ""});

  EXPECT_THAT(document.operations(),
              UnorderedElementsAreArray(OpenApi::Json::parse(missed.body).get<std::vector<std::string>>()));
}

TEST_F(Contract, HeadLeavesTheGameAsItWas) {
  client.post("/roll", R"({"pins":7})");

  EXPECT_EQ(client.send({"HEAD", "/start", ""}).status, 200);

  EXPECT_EQ(state_in(client.get("/state")).total, 7);
}

TEST_F(Contract, HoldsAtTheStart) {
  expect_as_documented({"GET", "/start", ""}, 200);
  expect_as_documented({"POST", "/start", ""}, 200);
  expect_as_documented({"GET", "/state", ""}, 200);
}

TEST_F(Contract, HoldsThroughAGameWithEveryKindOfFrame) {
  for (const int pins : {10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 2}) {
    expect_as_documented({"POST", "/roll", R"({"pins":)" + std::to_string(pins) + "}"}, 200);
    expect_as_documented({"GET", "/state", ""}, 200);
  }
  expect_as_documented({"POST", "/roll", ""}, 400);
}

TEST_F(Contract, HoldsForARandomRoll) { expect_as_documented({"POST", "/roll", "{}"}, 200); }

TEST_F(Contract, HoldsForRefusals) {
  expect_as_documented({"POST", "/roll", R"({"pins":11})"}, 400);
  expect_as_documented({"POST", "/roll", "{"}, 400);
  expect_as_documented({"POST", "/roll", std::string(5000, ' ')}, 413);
  expect_as_documented({"POST", "/start", std::string(5000, ' ')}, 413);
}

TEST_F(Contract, UnknownRoutesAndWrongMethodsAreProblemsToo) {
  EXPECT_THAT(document.breaches("Problem", client.get("/strike").body), IsEmpty());
  EXPECT_THAT(document.breaches("Problem", client.get("/roll").body), IsEmpty());
}

class WrongFrame : public Contract, public testing::WithParamInterface<std::string> {};

TEST_P(WrongFrame, IsNoticed) { EXPECT_THAT(document.breaches("Frame", GetParam()), SizeIs(1)); }

INSTANTIATE_TEST_SUITE_P(Contract, WrongFrame,
                         testing::Values(R"({"marks":"7","rolls":[7]})",
                                         R"({"marks":"7","rolls":[7],"running":null,"split":true})",
                                         R"({"marks":"?","rolls":[7],"running":null})",
                                         R"({"marks":"7","rolls":[],"running":null})",
                                         R"({"marks":"7","rolls":[11],"running":null})",
                                         R"({"marks":"7","rolls":[7],"running":7.5})"));

}  // namespace
}  // namespace bowling::api
