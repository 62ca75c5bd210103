#include "adapters/recipe/recipe_project.hpp"
#include "contract/rigs.hpp"

namespace kata {
namespace {

// The fakes' tests have no includes.
Snapshot with_googletest(Snapshot code) {
  for (auto& [path, file] : code)
    file.text.insert(0, path.starts_with("tests/") ? "#include <gtest/gtest.h>\n" : "");
  return code;
}

class ATestRunner : public Contract {
 protected:
  FakeRunner fake;
  RecipeProject real;
  const TestRunner& runner = either<TestRunner>(fake, real);
  const Snapshot one_red = with_googletest(game_with(false, false, test_of("gutter") + test_of("spares")));
};

TEST_P(ATestRunner, NamesAndPlacesTheTestThatFailed) {
  EXPECT_THAT(account_of(runner.run(one_red)),
              testing::StartsWith("1 failed, 1 passed: tests/game_test.cpp:3 Rule.spares: Value of: spares"));
}

TEST_P(ATestRunner, RunsOnlyTheTestsAskedFor) {
  EXPECT_EQ(runner.run(one_red, {.only = "gut"}).tests, TestNames{"Rule.gutter"});
  EXPECT_EQ(runner.run(one_red, {.left_out = {"Rule.gutter"}}).tests, TestNames{"Rule.spares"});
}

TEST_P(ATestRunner, PlacesAnErrorOfTheCompiler) {
  EXPECT_THAT(account_of(runner.run({{"src/a.cpp", {half_a_thought}}})),
              testing::MatchesRegex("does not compile: src/a.cpp:1: .*half a thought"));
}

TEST_P(ATestRunner, CallsALinkErrorOne) {
  EXPECT_EQ(summary_of(runner.run(with_googletest({{"tests/a.cpp", {test_of("unknown")}}}))),
            "does not link");
}

TEST_P(ATestRunner, IsAmberWithoutTests) {
  EXPECT_EQ(runner.run(game_with(true, true, "")).cause, Cause::no_tests);
}

TEST_P(ATestRunner, StopsWhenCancelled) {
  EXPECT_THROW(runner.run({{"src/a.cpp", {half_a_thought}}}, {.cancelled = [] { return true; }}), Cancelled);
}

INSTANTIATE_CONTRACT(ATestRunner);

class ACodeReader : public Contract {
 protected:
  FakeReader fake;
  RecipeProject real;
  const CodeReader& reader = either<CodeReader>(fake, real);
};

TEST_P(ACodeReader, OutlinesTheFilesOfOneFolder) {
  const Outlines outlines = reader.outlines_of(game_with(false, false, ""), "src/");

  EXPECT_EQ(outlines.size(), 1U);
  EXPECT_EQ(outlines.at("src/game.cpp").declarations.size(), 3U);
}

INSTANTIATE_CONTRACT(ACodeReader);

}  // namespace
}  // namespace kata
