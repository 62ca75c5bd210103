#include "adapters/cmake/cmake_build.hpp"
#include "adapters/tools/output.hpp"
#include "formats/cmake_replies.hpp"
#include "formats/json.hpp"
#include "text/text.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

TEST(CMakeText, NamesTheProject) {
  EXPECT_EQ(project_name_in("# project(old)\nset(subproject x)\nPROJECT ( \"Shop\"\n CXX)"), "Shop");
  EXPECT_EQ(project_name_in("project(${name})"), "");
}

TEST(CMakeText, AnErrorHasItsPlace) {
  const Failure error = cmake_error_in(
      "-- Configuring\nCMake Error at test/CMakeLists.txt:4 (add_executable):\n  Cannot find\n  a.cc\n\n\n-- "
      "More");

  EXPECT_EQ(place_of(error), "test/CMakeLists.txt:4");
  EXPECT_EQ(error.message, "Cannot find a.cc");
}

TEST(CMakeText, ATestThatPrintsLikeACompilerIsNoCompileError) {
  EXPECT_THAT(build_errors_in("FAILED: shop_test \na.cc:3: error: expected 2\n", {}), IsEmpty());
  EXPECT_EQ(build_errors_in("FAILED: dir/a.cc.o \na.cc:3:1: error: expected ;\n", {}).at(0).line, 3);
}

TEST(CommandLine, KeepsWhatIsQuotedTogether) {
  EXPECT_THAT(arguments_in(R"(c++  -I"/my katas" -DNAME=\"a\" "")"),
              ElementsAre("c++", "-I/my katas", "-DNAME=\"a\"", ""));
}

TEST(Targets, AChosenOneBringsAllThatItNeeds) {
  const std::vector<Target> all = {{.name = "base"},
                                   {.name = "other"},
                                   {.name = "shop", .needs = {"base"}},
                                   {.name = "test", .needs = {"shop"}}};

  EXPECT_THAT(targets_needed_for({"test"}, all),
              AllOf(testing::SizeIs(3), Not(testing::Contains(testing::Field(&Target::name, "other")))));
}

TEST(Presets, OursInheritTheProjectsOwnAndKeepItsTimeLimitFirst) {
  const std::string own = R"({"version": 3, "testPresets": [{"name": "check", "configurePreset": "quick"}]})";

  const Json all = Json::parse(with_own_presets(own, {own}, "quick", "/cache/build", 5));

  EXPECT_EQ(all["configurePresets"][0]["binaryDir"], "/cache/build");
  EXPECT_EQ(all["testPresets"][1]["inherits"], Json::array({"check", "kata-coach-limit"}));
}

}  // namespace
}  // namespace kata
