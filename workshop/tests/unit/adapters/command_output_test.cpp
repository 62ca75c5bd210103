#include "adapters/command/command_project.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

Run after_a_command(int exit_code, const std::string& output,
                    const Run& reported = {.cause = Cause::passed}) {
  return with_the_commands_end(reported, {Outcome::End::exited, exit_code, output}, {{"lib/lamp.cpp", {}}});
}

TEST(ACommand, WithACompilersErrorIsAmberAndPlaced) {
  EXPECT_EQ(account_of(after_a_command(2, "g++ lamp.cpp\nlamp.cpp:2:11: error: expected ';'\n")),
            "does not compile: lib/lamp.cpp:2: expected ';'");
}

TEST(ACommand, WithATestThatWordsItsFailureLikeACompilerIsRed) {
  EXPECT_EQ(after_a_command(1, "lamp.cpp:2: error: Failure in TEST(Lamp, Glows)\n").cause, Cause::failed);
}

TEST(ACommand, KeepsItsOutputBesideItsReport) {
  const kata::Run reported{.cause = Cause::failed, .failures = {{"glows"}}, .printed = {{"glows", ""}}};

  EXPECT_EQ(after_a_command(1, "a warning", reported).printed_by(""), "a warning");
}

TEST(ACommand, ThatWroteNoReportShowsWhatItSaid) {
  const kata::Run reported{.cause = Cause::no_tests, .failures = {{.message = "No report."}}};

  EXPECT_THAT(account_of(after_a_command(0, "unknown option", reported)), HasSubstr("unknown option"));
}

TEST(ACommand, IsRedWhenGoogleTestBrokeOffAndExitedWith0) {
  EXPECT_EQ(after_a_command(0, "[==========] Running 1 test\n[ RUN      ] Lamp.Leaves\n").cause,
            Cause::crashed);
}

TEST(ACommandWithoutAReport, GetsItsCountsFromGoogleTestsOwnWords) {
  const std::string printed =
      "[==========] Running 1 test\n[ RUN      ] A.a\n[       OK ] A.a\n[==========] 1 test ran.\n";

  EXPECT_EQ(
      summary_of(with_the_commands_end({.cause = Cause::passed}, {Outcome::End::exited, 0, printed}, {})),
      "1 passed");
  EXPECT_EQ(
      summary_of(with_the_commands_end({.cause = Cause::passed}, {Outcome::End::exited, 2, printed}, {})),
      "the command failed");
}

}  // namespace
}  // namespace kata
