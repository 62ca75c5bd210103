#include <gmock/gmock.h>
#include "driver/laptop.hpp"

namespace kata {
namespace {

// A kata in C, with one test that passes, one that fails, and a part that is off unless it is asked for.
class AKataWithParts : public testing::Test {
 protected:
  AKataWithParts() {
    ann.writes("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.14)
project(Dice C)
enable_testing()
add_library(dice dice.c spare.c)
option(WITH_BROKEN "" OFF)
if(WITH_BROKEN)
  add_executable(broken_test broken_test.c)
endif()
foreach(name six one)
  add_executable(${name}_test ${name}_test.c)
  target_link_libraries(${name}_test dice)
  add_test(NAME ${name} COMMAND ${name}_test)
endforeach()
)");
    ann.writes("dice.c",
               "int bonus(int eyes, int is_double) {\n  if (eyes == 6 && !is_double)\n    return 10;\n  "
               "return 0;\n}\n");
    ann.writes("spare.c", "int spare(void) { return 1; }\n");
    ann.writes("six_test.c",
               "int bonus(int, int);\nint main(void) { return bonus(6, 0) + bonus(5, 0) - 10; }\n");
    ann.writes("one_test.c", "int main(void) { return 1; }\n");
    ann.writes("broken_test.c", "half a thought\n");
  }

  Laptop ann{"Ann"};
};

TEST_F(AKataWithParts, OffersItsProgramsAndThenTestsOnlyTheChosenOne) {
  EXPECT_THAT(ann.does({"start", "--here"}), HasSubstr("start --here --target one_test"));
  EXPECT_EQ(ann.verdict()["verdict"], "red");

  ann.does({"start", "--here", "--target", "six_test", "-D", "WITH_BROKEN=ON"});

  EXPECT_EQ(ann.verdict()["verdict"], "green");
}

TEST_F(AKataWithParts, TakesAPreset) {
  ann.writes(
      "CMakePresets.json",
      R"({"version": 3, "configurePresets": [{"name": "all", "cacheVariables": {"WITH_BROKEN": "ON"}}]})");

  ann.does({"start", "--here", "--preset", "all"});

  EXPECT_EQ(ann.verdict()["failures"][0]["file"], "broken_test.c");
}

TEST_F(AKataWithParts, NamesItsProgramsForAMisspeltTarget) {
  ann.does({"start", "--here", "--target", "sixtest"});

  EXPECT_THAT(ann.kata({"test"}), Exits(1, "no target sixtest. Its programs are: one_test, six_test"));
}

TEST_F(AKataWithParts, IsMeasuredWithItsBranchesAndWithWhatNothingLinks) {
  ann.does({"start", "--here", "--target", "six_test"});

  const Json coverage = ann.asks("coverage");

  EXPECT_EQ(coverage["branches"], (Json{{"hit", 3}, {"of", 4}}));
  EXPECT_EQ(coverage["uncovered"][0]["file"], "spare.c");
  EXPECT_GT(ann.asks("mutate")["caught"], 0);
}

TEST_F(AKataWithParts, TravelsInARoundWithWhatItHasDownloaded) {
  const fs::path web = ann.home() / "web";
  const fs::path room = ann.home() / "room.git";
  write_file(web / "CMakeLists.txt", {"set(has_cup ON PARENT_SCOPE)\n"});
  for (const Arguments& step : {Arguments{"init"},
                                {"add", "."},
                                {"commit", "--message", "A cup"},
                                {"tag", "v1"},
                                {"init", "--bare", room}})
    ann.git(Arguments{"-C", web} + step);
  ann.edits("CMakeLists.txt", "enable_testing()",
            "include(FetchContent)\nFetchContent_Declare(cup GIT_REPOSITORY " + web.string() +
                " GIT_TAG v1)\nFetchContent_MakeAvailable(cup)\nif(has_cup)\nenable_testing()\nendif()");
  ann.does({"start", "--here", "--target", "six_test"});
  ann.does({"round", room, "."});
  remove_all(web);
  Laptop bob("Bob");
  bob.sets("XDG_CACHE_HOME", bob.home() / "cache");

  bob.does({"start", "--pair", "ab-cd", "--remote", room});

  bob.moves_to(bob.home() / "Dice");
  EXPECT_EQ(bob.verdict()["verdict"], "green");
}

TEST_F(AKataWithParts, NamesAnUnusedOptionAndATestThatIsLeftOut) {
  ann.does({"start", "--here", "--target", "six_test", "-D", "WITH_BORKEN=ON"});

  EXPECT_THAT(ann.does({"test"}), AllOf(HasSubstr("option WITH_BORKEN"), HasSubstr("leaves them out: one")));
}

TEST_F(AKataWithParts, GetsTheEnvironmentAndTheFilterOfItsPresets) {
  ann.writes("six_test.c", "#include <stdlib.h>\nint main(void) { return !getenv(\"DICE\"); }\n");
  ann.writes("CMakePresets.json", R"({"version": 3,
    "configurePresets": [{"name": "own", "binaryDir": "out", "environment": {"DICE": "2"}}],
    "testPresets": [{"name": "own", "configurePreset": "own", "filter": {"exclude": {"name": "one"}}}]})");

  ann.does({"start", "--here", "--preset", "own"});

  EXPECT_EQ(ann.verdict()["verdict"], "green");
}

}  // namespace
}  // namespace kata
