#include <gmock/gmock.h>
#include "fakes/history_builder.hpp"
#include "model/verdict/verdict.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

const Snapshot game_header = {{"src/game.hpp", {"class Game {\n public:\n  void roll(int pins);\n};\n"}}};
const Failure missing_roll{.message = "Link error: Game::roll(int) is declared but not defined"};

std::string place_and_words_of(const Failure& failure) { return place_of(failure) + " " + failure.message; }

std::string explained_failure(const std::string& message, const Snapshot& code = {}) {
  return explained({.cause = Cause::failed, .failures = {{.message = message}}}, code).failures.at(0).message;
}

TEST(BuildMistakes, AMissingBodyIsPlacedAtItsDeclaration) {
  EXPECT_THAT(place_and_words_of(explained_build_error(missing_roll, game_header)),
              AllOf(StartsWith("src/game.hpp:3 "), HasSubstr("Give it a body")));
}

TEST(BuildMistakes, ABodyWithoutItsClassIsNotCalledMissing) {
  const Snapshot code = overlaid(game_header, {{"src/game.cpp", {"\nvoid roll(int pins) {}\n"}}});

  EXPECT_THAT(
      place_and_words_of(explained_build_error(missing_roll, code)),
      AllOf(StartsWith("src/game.cpp:2 "), HasSubstr("write Game::roll"), Not(HasSubstr("Give it a body"))));
}

TEST(BuildMistakes, AnUnknownMemberInABodyWithoutItsClassNamesTheClass) {
  const Snapshot code =
      overlaid(game_header, {{"src/game.cpp", {"void roll(int pins) {\n  sum_ += pins;\n}\n"}}});

  EXPECT_THAT(
      explained_build_error({"", "src/game.cpp", 2, "use of undeclared identifier 'sum_'"}, code).message,
      HasSubstr("At src/game.cpp:1 the class's name is missing"));
}

TEST(BuildMistakes, AHeadersMissingBraceIsPlacedInTheHeader) {
  const Snapshot code = {{"src/a.hpp", {"struct A {\n"}}, {"src/a.cpp", {"#include \"a.hpp\"\n"}}};

  EXPECT_THAT(place_and_words_of(explained_build_error({"", "src/a.cpp", 1, "expected '}'"}, code)),
              AllOf(StartsWith("src/a.hpp:1 "), HasSubstr("src/a.cpp:1: expected '}'")));
}

TEST(BuildMistakes, AnUnknownErrorKeepsOnlyTheCompilersWords) {
  EXPECT_EQ(explained_build_error({"", "src/game.hpp", 1, "something new"}, game_header).message,
            "something new");
}

TEST(BuildMistakes, AMainThatRunsTheTestsIsNoMistake) {
  EXPECT_TRUE(second_main_in({{"src/a.cpp", {"int main() {}"}}}));
  EXPECT_FALSE(second_main_in({{"src/a.cpp", {"int main() { return RUN_ALL_TESTS(); }"}}}));
}

TEST(Mistakes, TheFillingOfUnsetMemoryIsExplained) {
  EXPECT_THAT(explained_failure("Which is: -1094795586"), HasSubstr("never given a value"));
}

TEST(Mistakes, ReadingTheKeyboardIsNamedUnlessATestRedirectsIt) {
  const Snapshot code = {{"src/a.cpp", {"std::cin >> pins;"}}};

  EXPECT_THAT(explained_failure("Failed", code), HasSubstr("src/a.cpp:1 reads std::cin"));
  EXPECT_EQ(explained_failure("Failed", overlaid(code, {{"tests/a.cpp", {"std::cin.rdbuf(&typed);"}}})),
            "Failed");
}

TEST(Mistakes, OfAMocksExpectationsOnlyTheUnmetStay) {
  EXPECT_EQ(
      explained_failure(
          "Unexpected call\n\na:1: tried expectation #0\nsaturated\na:2: tried expectation #1\nunsatisfied"),
      "Unexpected call\na:2: tried expectation #1\nunsatisfied");
}

TEST(Mistakes, ATestWithoutAnAssertionGetsAWarning) {
  const Snapshot code = {
      {"tests/a.cpp",
       {"TEST(A, Checks) {\n  EXPECT_TRUE(a);\n}\nTEST(A, OnlyChecksInItsName) {\n  a == 2;\n}\n"}}};

  EXPECT_THAT(explained(green_run(), code).warnings, ElementsAre(testing::Field(&Failure::line, 4)));
}

TEST(Mistakes, ATestMayLeaveItsAssertionToAHelper) {
  const Snapshot code = {
      {"tests/a.cpp", {"void scores(int n) { EXPECT_EQ(n, 0); }\nTEST(A, B) { scores(0); }\n"}}};

  EXPECT_THAT(explained(green_run(), code).warnings, IsEmpty());
}

}  // namespace
}  // namespace kata
