// A workspace as an IDE uses it: with CMake and CTest alone.
#include "driver/laptop.hpp"

namespace kata {
namespace {

// One build serves every case, since $SUITE says at run time which tests there are.
const std::string changing_suite = R"(
  #include <gtest/gtest.h>
  const std::string suite = std::getenv("SUITE") ? std::getenv("SUITE") : "";

  struct Own : testing::Test {
    void TestBody() override {
      if (suite == "fails") FAIL();
      if (suite == "exits") std::exit(0);
      if (suite == "skipped") GTEST_SKIP();
    }
  };
  struct Lane : testing::Environment {
    void SetUp() override { if (suite == "skipped by an Environment") GTEST_SKIP(); }
  };

  const auto* lane = testing::AddGlobalTestEnvironment(new Lane);
  const auto* test = suite == "empty" ? nullptr : testing::RegisterTest(
      "Own", suite == "disabled" ? "DISABLED_Test" : "Test", nullptr, nullptr, __FILE__, __LINE__,
      [] { return new Own; });
)";

class InAnIde : public Alone {
 protected:
  InAnIde() {
    for (const std::string tool : {"bash", "make"}) ann.writes_script(ann.home() / "broken" / tool, "exit 1");
    ann.sets("PATH", (ann.home() / "broken").string() + ":" + environment("PATH"));
  }

  Answer ctest_with(const std::string& suite, const Arguments& options = {}) {
    ann.sets("SUITE", suite);
    // CTest lists the tests again when their program is newer than its list.
    last_write_time(ann.workspace() / "build/debug/tests", fs::file_time_type::clock::now());
    return ann.runs(Arguments{"ctest", "--preset", "debug"} + options);
  }
};

TEST_F(InAnIde, AWorkspaceListsEachTestAndKeepsTheRulesForGreen) {
  ann.writes("tests/bowling_game_test.cpp", changing_suite);
  ann.sets("GTEST_FILTER", "NoSuchTest");
  ann.sets("GTEST_BRIEF", "1");
  ASSERT_THAT(ann.runs({"cmake", "--preset", "debug", "-G", "Ninja"}), Succeeds());
  ASSERT_THAT(ann.runs({"cmake", "--build", "--preset", "debug"}), Succeeds());

  EXPECT_THAT(ctest_with("passes"), Exits(0, "Own.Test"));
  EXPECT_THAT(ctest_with("exits", {"-R", "Own.Test"}), Exits(8, "Own.Test (Failed)"));
  for (const char* suite : {"fails", "exits", "empty", "disabled", "skipped", "skipped by an Environment"})
    EXPECT_THAT(ctest_with(suite), Exits(8, "Not green")) << suite;
}

}  // namespace
}  // namespace kata
