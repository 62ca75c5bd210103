#include "views/views.hpp"

#include "fakes/history_builder.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class WatchScreen : public testing::Test {
 protected:
  std::string screen(std::size_t rows = 24) const {
    return "\n" + plain_text_of(lay_out(state, frame, 76, rows));
  }
  kata::Run& run() { return attempt->run; }

  WatchFrame frame{"bowling"};
  std::shared_ptr<Attempt> attempt = std::make_shared<Attempt>(Attempt{.run = green_run()});
  WatchState state{.attempt = attempt};
};

TEST_F(WatchScreen, KeepsTheVerdictAndTheKeysWhenAFailureIsLong) {
  run() = red_run();
  run().failures.front().message = "one\ntwo\nthree\nfour";
  state.time_left = seconds(65);
  state.progress = {0, 2, "Spares."};
  state.recent = {{{}, Verdict::green}, {{}, Verdict::amber}, {{}, Verdict::red}};

  EXPECT_EQ(screen(9), R"(
bowling                                                            1:05 left

 RED  1 failed, 0 passed  0 ms

A.a
Page 1 of 3: press the space bar for the next.
Step 1 of 2: Spares.
runs ✓?✗
h hint · s step · p pass · t take · u undo · o only · v all · r again · q quit)");
}

TEST_F(WatchScreen, ShowsTheRestOfALongFailureOnALaterPage) {
  run() = red_run();
  run().failures.front().message = std::string(30, '\n') + "the end";
  state.is_verbose = true;
  state.page = 1;

  EXPECT_THAT(screen(), AllOf(HasSubstr("RED"), HasSubstr("the end")));
}

TEST_F(WatchScreen, NamesTheEndOfTheFolderThatItWatches) {
  frame.folder = "/home/" + std::string(80, 'x') + "/dojo/bowling";

  EXPECT_THAT(screen(), HasSubstr("bowling · watching …/dojo/bowling"));
}

TEST_F(WatchScreen, ShowsNoGreenWhileANewerSaveIsTested) {
  state.is_running = true;

  EXPECT_THAT(screen(), AllOf(HasSubstr("before this save: 1 passed"), Not(HasSubstr("GREEN"))));
}

TEST_F(WatchScreen, ShowsNoGreenForARunOfSomeTests) {
  run().only = "Spare";

  EXPECT_THAT(screen(), AllOf(HasSubstr("only those with 'Spare'"), Not(HasSubstr("GREEN"))));
}

TEST_F(WatchScreen, ShowsWhatAPassingTestPrintedOnlyWhenAskedTo) {
  run().printed = {{"A.a", "pins: 7\n"}};
  EXPECT_THAT(screen(), Not(HasSubstr("pins: 7")));

  state.is_verbose = true;
  EXPECT_THAT(screen(), HasSubstr("✓ A.a\n  pins: 7"));
}

TEST_F(WatchScreen, KeepsATestsEscapeSequencesOffTheTerminal) {
  run() = red_run();
  run().printed = {{"A.a", "\x1b]0;title\a"}};

  EXPECT_THAT(screen(), HasSubstr("?]0;title?"));
}

TEST_F(WatchScreen, ShowsAWarningBesideAGreen) {
  run().warnings = {{"", "src/a.cpp", 2, "unused variable"}};

  EXPECT_THAT(screen(), AllOf(HasSubstr("GREEN"), HasSubstr("warning: src/a.cpp:2: unused variable")));
}

TEST_F(WatchScreen, SaysWhenItIsTimeToSwap) {
  state.time_left = seconds(-1);

  EXPECT_THAT(screen(), HasSubstr("Time to swap"));
}

TEST_F(WatchScreen, KeepsSayingThatTheChecksAreOff) {
  frame.caveat = "The memory checks cannot run here.";

  EXPECT_THAT(screen(), HasSubstr(frame.caveat));
}

TEST_F(WatchScreen, AsATranscriptSaysEachThingOnce) {
  const WatchState before = state;
  state.advice = {Advice::Kind::long_red, 6};

  EXPECT_THAT(news_between(before, state), ElementsAre(StartsWith("Red for 6 min.")));
  EXPECT_THAT(news_between(state, state), IsEmpty());
}

TEST_F(WatchScreen, NeverCallsFirstResultsGreen) {
  state.is_running = true;
  state.first_results = attempt;

  EXPECT_THAT(screen(), AllOf(HasSubstr("passed, confirming"), Not(HasSubstr("GREEN"))));
}

}  // namespace
}  // namespace kata
