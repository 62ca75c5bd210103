#include "pages.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <string>

namespace bowling::api {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Pages : public testing::Test {
 protected:
  ~Pages() override { remove_all(swagger_ui); }

  void fetch_swagger() const {
    create_directories(swagger_ui);
    std::ofstream(swagger_ui / "swagger-ui.css") << "the styles";
    std::ofstream(swagger_ui / "swagger-ui-bundle.js") << "the bundle";
  }

  Response get(const std::string& path) const { return respond(routes, {"GET", path, ""}); }

  std::filesystem::path swagger_ui = testing::TempDir() + "swagger-ui-" + std::to_string(getpid());
  Routes routes = with_pages({}, BOWLING_API_WEB, swagger_ui);
};

TEST_F(Pages, BeginWithTheScoreSheet) { EXPECT_THAT(get("/").body, HasSubstr("New game")); }

TEST_F(Pages, HaveTheScoreSheetUnderItsFileNameToo) { EXPECT_EQ(get("/index.html").body, get("/").body); }

TEST_F(Pages, AnswerHeadAsTheyAnswerGet) {
  EXPECT_THAT(respond(routes, {"HEAD", "/", ""}).content_type, StartsWith("text/html"));
  EXPECT_EQ(respond(routes, {"HEAD", "/swagger", ""}).status, 302);
}

TEST_F(Pages, NameARouteThatIsNotBuiltYet) {
  EXPECT_EQ(get("/state").status, 501);
  EXPECT_THAT(get("/state").body, HasSubstr("GET /state is not built yet"));
}

TEST_F(Pages, ListOnlyTheRoutesThatAreNotBuiltYet) {
  routes = with_pages({{"GET", "/start", {}}, {"GET", "/state", {}}}, BOWLING_API_WEB, swagger_ui);

  EXPECT_EQ(get("/not-built.json").body, R"(["POST /roll","POST /start"])");
}

TEST_F(Pages, AreSentAsWhatTheyAre) {
  EXPECT_THAT(get("/").content_type, StartsWith("text/html"));
  EXPECT_THAT(get("/sheet.css").content_type, StartsWith("text/css"));
  EXPECT_THAT(get("/sheet.js").content_type, StartsWith("text/javascript"));
  EXPECT_THAT(get("/swagger/start.js").content_type, StartsWith("text/javascript"));
  EXPECT_THAT(get("/openapi.json").content_type, StartsWith("application/json"));
}

TEST_F(Pages, SayHowToGetSwaggerWhileItIsMissing) {
  EXPECT_THAT(get("/swagger/index.html").body, HasSubstr("scripts/setup.sh --api"));
  EXPECT_EQ(get("/swagger/swagger-ui-bundle.js").status, 404);
}

TEST_F(Pages, ShowSwaggerAsSoonAsItIsFetched) {
  fetch_swagger();

  EXPECT_THAT(get("/swagger/index.html").body, HasSubstr("swagger-ui-bundle.js"));
  EXPECT_EQ(get("/swagger/swagger-ui-bundle.js").body, "the bundle");
}

TEST_F(Pages, LeadFromTheSwaggerFolderToItsPage) {
  EXPECT_EQ(get("/swagger").headers.at("Location"), "/swagger/index.html");
}

TEST_F(Pages, IncludeNoOtherFile) { EXPECT_EQ(get("/../pages.cpp").status, 404); }

}  // namespace
}  // namespace bowling::api
