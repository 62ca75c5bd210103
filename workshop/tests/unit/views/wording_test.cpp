#include "fakes/fake_exercises.hpp"
#include "fakes/history_builder.hpp"
#include "unit/vocabulary.hpp"
#include "views/views.hpp"

namespace kata {
namespace {

const Spelling from_a_workspace{"./kata"};

TEST(Wording, APassWithoutAnIdentitySaysHowToSetOne) {
  EXPECT_THAT(words_for(Passed{.lacks_identity = true}, from_a_workspace),
              HasSubstr("git config --global user.email"));
}

TEST(Wording, AClashSaysWhereTheOwnVersionIs) {
  const Taken taken{.result = Taken::Result::merged, .clashes = {"src/a.cpp"}, .rescue_branch = "rescue/x"};

  EXPECT_THAT(words_for(taken, from_a_workspace), HasSubstr("git diff HEAD rescue/x"));
}

TEST(Wording, ARevertSaysHowToGetTheAttemptBack) {
  EXPECT_THAT(words_for(Settled{Settled::How::reverted, {{"src/a.cpp"}}, 7}, from_a_workspace),
              HasSubstr("./kata undo 7"));
}

TEST(Wording, OnlyTheLastHintOffersToCatchUp) {
  EXPECT_THAT(words_for(Hint{1, 2, "A nudge."}, from_a_workspace), Not(HasSubstr("catch-up")));
  EXPECT_THAT(words_for(Hint{2, 2, "No moves.", false}, from_a_workspace), Not(HasSubstr("catch-up")));
  EXPECT_THAT(words_for(Hint{2, 2, "A sketch."}, from_a_workspace), HasSubstr("./kata catch-up"));
}

TEST(Wording, AStepWhoseCheckDoesNotCompileNamesTheDeclarations) {
  const Exercise game = FakeExercises().game;

  EXPECT_EQ(reply_for({game.progress_after(1), amber_run()}, game, {}, from_a_workspace).json["needs"],
            "bool strikes;");
}

TEST(Wording, StepsWithoutTestsAreStillDone) {
  const Exercise game = FakeExercises().game;

  const Reply reply = reply_for({game.progress_after(2), green_run()}, game, {1, 2}, from_a_workspace);

  EXPECT_EQ(reply.json["done"], 2);
  EXPECT_THAT(plain_text_of(reply.lines),
              HasSubstr("No test of yours was seen to catch a bug of steps 1, 2"));
}

TEST(Wording, OnlySeveralTestProgramsAreWorthAChoice) {
  EXPECT_THAT(offer_of({.test_programs = {"unit"}}, from_a_workspace), IsEmpty());
  EXPECT_THAT(plain_text_of(offer_of({.test_programs = {"unit", "slow"}}, from_a_workspace)),
              HasSubstr("./kata start --here --target unit"));
}

TEST(Wording, TheLogKeepsTimesInUtc) {
  EXPECT_EQ(reply_for(Entry{.time = Time(seconds(1'767'261'600))}).json["time"], "2026-01-01T10:00:00Z");
}

TEST(Pages, KeepCodeAsText) {
  const Snapshot web = {
      {"a.html", {"/* data */"}}, {"a.css", {}}, {"a.js", {}}, {"page.css", {}}, {"page.js", {}}};

  EXPECT_EQ(page_with(web, "a", "</script>\x1b"), R"("\u003c/script>\u001b")");
}

TEST(Wording, AStepShowsOnlyTheDeclarationThatIsMissing) {
  const Exercise game{
      .name = "game", .declares = "void roll(int pins);\nint score();", .steps = {{"one", "A goal."}}};
  const Assessment lacking{
      game.progress_after(0),
      {.cause = Cause::compile_error, .failures = {{.message = "no member named 'score' in 'Game'"}}}};

  EXPECT_THAT(why_the_step_is_not_done(lacking, game),
              AllOf(HasSubstr("int score();"), Not(HasSubstr("roll"))));
}

TEST(Wording, AStepOfEarlierCodeIsCalledNotChecked) {
  const WatchState state{.progress = {0, 2, "A goal."}, .is_progress_checked = false};

  EXPECT_THAT(news_between({}, state), ElementsAre("Step 1 of 2: A goal. (not checked yet)"));
}

TEST(Wording, MutantsInLinesThatNeverRunAreCountedAndNotListed) {
  const Mutant mutant{
      .file = "src/a.cpp", .line = 3, .was = "a < b", .now = "a <= b", .text = "", .never_runs = true};

  EXPECT_THAT(plain_text_of(reply_for(MutantReport{0, {mutant, mutant}, {}, {}}).lines),
              AllOf(HasSubstr("2 mutants in lines that no test runs"), Not(HasSubstr("a < b"))));
}

TEST(Wording, LongNamesOfPairsStillDifferInTheRoom) {
  const std::string name(40, 'a');

  EXPECT_THAT(plain_text_of(table_of({{{name + "-one", "game"}, {name + "-two", "game"}}}, {})),
              AllOf(HasSubstr("-one"), HasSubstr("-two")));
}

}  // namespace
}  // namespace kata
