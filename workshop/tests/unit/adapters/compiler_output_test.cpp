#include "adapters/tools/output.hpp"

#include "adapters/git/git.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

TEST(CompilerOutput, AnErrorHasItsPlaceAndMessage) {
  const Failure error = errors_in("src/a.cpp:3:7: error: expected ';'\n  int x\n      ^\n").at(0);

  EXPECT_EQ(place_of(error) + " " + error.message, "src/a.cpp:3 expected ';'");
}

TEST(CompilerOutput, ClangsErrorInATemplateIsPlacedInThePairsCode) {
  const auto errors = errors_in(
      "/usr/include/gtest.h:9:1: error: invalid operands\ntests/a.cpp:12:3: note: in instantiation of\n");

  EXPECT_EQ(place_of(errors.at(0)), "tests/a.cpp:12");
}

TEST(CompilerOutput, GccsErrorInATemplateIsPlacedInThePairsCode) {
  const auto errors =
      errors_in("tests/a.cpp:12:3:   required from here\n/usr/include/gtest.h:9:1: error: no match\n");

  EXPECT_EQ(place_of(errors.at(0)), "tests/a.cpp:12");
}

TEST(CompilerOutput, AnErrorKeepsItsNotesOnThePairsCode) {
  const auto errors = errors_in(
      "src/a.cpp:3:1: error: no match\n/usr/include/map:1:1: note: here\nsrc/a.hpp:9:2: note: it is const\n");

  EXPECT_EQ(errors.at(0).message, "no match\n  src/a.hpp:9: it is const");
}

TEST(LinkerOutput, ASecondBodyNamesBothFiles) {
  const Snapshot code = {{"src/a.cpp", {}}, {"src/b.cpp", {}}, {"src/c.cpp", {}}};

  EXPECT_THAT(link_error_in("mold: error: duplicate symbol: src/a.cpp.o: src/b.cpp.o: twice()", code).message,
              testing::EndsWith("\n  in src/a.cpp\n  and in src/b.cpp"));
}

class MissingBody : public testing::TestWithParam<const char*> {};

TEST_P(MissingBody, IsSaidInPlainWords) {
  EXPECT_THAT(link_error_in(GetParam(), {}).message,
              StartsWith("Link error: Game::score() is declared but not defined"));
}

INSTANTIATE_TEST_SUITE_P(
    EachLinker, MissingBody,
    testing::Values("a.cpp:(.text+0x1): undefined reference to `Game::score()'",
                    "mold: error: undefined symbol: Game::score()\n>>> referenced by a.cpp",
                    "Undefined symbols for architecture arm64:\n  \"Game::score()\", referenced from:\n      "
                    "main in a.o"));

class SecondBody : public testing::TestWithParam<const char*> {};

TEST_P(SecondBody, IsSaidInPlainWords) {
  EXPECT_THAT(link_error_in(GetParam(), {}).message, StartsWith("Link error: twice() is defined twice"));
}

INSTANTIATE_TEST_SUITE_P(
    EachLinker, SecondBody,
    testing::Values("b.cpp:(.text+0x0): multiple definition of `twice()'; a.o: first defined here",
                    "mold: error: duplicate symbol: a.o: b.o: twice()",
                    "duplicate symbol 'twice()' in:\n    a.o\n    b.o"));

TEST(CompilerOutput, AFullDiskOrAKilledCompilerIsTheMachinesFault) {
  EXPECT_TRUE(blames_the_machine(
      "fatal error: error in backend: IO failure on output stream: No space left on device"));
  EXPECT_TRUE(blames_the_machine("g++: fatal error: Killed signal terminated program cc1plus"));
}

TEST(CompilerOutput, TheSameWordsInThePairsCodeAreNot) {
  EXPECT_FALSE(
      blames_the_machine("src/a.cpp:1:2: error: Killed: No space left on device\n  #error Killed\n"));
}

TEST(CompilerOutput, ABuildThatRunsOutOfTimeGivesNoVerdictAndSaysWhy) {
  EXPECT_THAT([] { require_no_trouble_with_the_machine({.end = Outcome::End::timed_out}); },
              ThrowsMessage<Error>(HasSubstr("took too long")));
}

TEST(CompilerOutput, DependenciesMayHaveBlanksInTheirNames) {
  EXPECT_EQ(dependencies_in("a.o: src/a.cpp \\\n  src/my\\ rules.hpp\n"),
            (Paths{"src/a.cpp", "src/my rules.hpp"}));
}

TEST(PushReport, DoesNotTakeABusyRoomForOneThatRefuses) {
  EXPECT_EQ(result_for("b", "!\ta:b\t[remote rejected] (failed to update refs)\n",
                       "remote: error: cannot lock references"),
            PushResult::unknown);
}

TEST(PushReport, TellsAPartnerWhoWasFirstFromAHostThatRefuses) {
  EXPECT_EQ(result_for("b", "!\ta:b\t[rejected] (fetch first)\n", ""), PushResult::behind);
  EXPECT_EQ(result_for("b", "!\ta:b\t[remote rejected] (hook declined)\n", ""), PushResult::refused);
}

}  // namespace
}  // namespace kata
