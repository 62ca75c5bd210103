#include "loop/watch.hpp"

#include "fakes/fake_clock.hpp"
#include "fakes/fake_notes.hpp"
#include "fakes/history_builder.hpp"
#include "unit/vocabulary.hpp"
#include "workspace/workspace.hpp"

namespace kata {
namespace {

class Watching : public testing::Test {
 protected:
  using Action = Watch::Action;
  using Alert = WatchState::Alert;

  Watching() { a_run_ends(); }

  void a_run_ends() { watch.judged({.run = green_run()}); }

  Action types(const std::string& keys) {
    Action last = Action::nothing;
    for (const char key : keys) last = watch.pressed(key);
    return last;
  }

  Action after(Duration duration) {
    clock.advance(duration);
    return watch.tick();
  }

  FakeClock clock;
  FakeNotes notes;
  Watch watch{{}, minutes(4), notes, clock};
};

TEST_F(Watching, ASaveRunsTheTestsAndMakesTheVerdictAnOldOne) {
  EXPECT_EQ(watch.saved(), Action::run_tests);
  EXPECT_TRUE(watch.state().is_running);
}

TEST_F(Watching, TroubleWithTheMachineTakesTheVerdictAway) {
  watch.troubled("The disk is full.");

  EXPECT_FALSE(watch.state().attempt);
}

TEST_F(Watching, TheNextVerdictTakesTheTroubleAway) {
  watch.troubled("The disk is full.");

  a_run_ends();

  EXPECT_EQ(watch.state().trouble, "");
}

TEST_F(Watching, KeysHintRunAgainAndQuit) {
  EXPECT_EQ(types("h"), Action::give_hint);
  EXPECT_EQ(types("r"), Action::run_tests);
  EXPECT_EQ(types("q"), Action::quit);
}

TEST_F(Watching, SExplainsTheStep) { EXPECT_EQ(types("s"), Action::explain_the_step); }

TEST_F(Watching, TheSpaceBarTurnsThePageUntilTheNextVerdict) {
  types("  ");
  EXPECT_EQ(watch.state().page, 2U);

  a_run_ends();
  EXPECT_EQ(watch.state().page, 0U);
}

TEST_F(Watching, OAsksWhichTestsToRunAndOtherKeysAreThenText) {
  EXPECT_EQ(types("oSquare\b\b\b\b\bpare\n"), Action::run_tests);
  EXPECT_EQ(watch.state().only, "Spare");
}

TEST_F(Watching, OAndEnterRunAllTestsAgain) {
  types("oSpare\no\n");

  EXPECT_EQ(watch.state().only, "");
}

TEST_F(Watching, OneTestRunsWithoutThoseOfLongerNamesUntilTheNextSave) {
  watch.judged({.run = green_run({"A.a", "A.ab", "B.b"})});

  watch.asked_for_one_test("A.a");
  EXPECT_THAT(watch.state().chosen, ElementsAre("A.a"));

  watch.saved();
  EXPECT_EQ(watch.state().only, "");
}

TEST_F(Watching, VShowsMoreWithoutARun) {
  EXPECT_EQ(types("v"), Action::nothing);
  EXPECT_TRUE(watch.state().is_verbose);
}

TEST_F(Watching, OneTaskRunsAtATime) {
  EXPECT_EQ(types("p"), Action::begin_task);
  EXPECT_EQ(types("t"), Action::nothing);
}

TEST_F(Watching, AfterATaskTheRoomIsCheckedAgain) {
  types("t");

  EXPECT_EQ(watch.task_ended({"Your turn."}), Action::look_at_the_room);
}

TEST_F(Watching, ANoticeGoesAtTheNextRun) {
  watch.told({"A hint."});

  a_run_ends();

  EXPECT_EQ(watch.state().notice, "");
}

TEST_F(Watching, ANoticeOutlivesTheRunThatItsCauseSetOff) {
  watch.told({.text = "Back at run 3.", .changed_files = true});

  a_run_ends();

  EXPECT_EQ(watch.state().notice, "Back at run 3.");
}

TEST_F(Watching, SomeoneWhoEditsWithoutTakingIsWarnedAndStaysWarned) {
  watch.heard_from_room({.partner_has_passed = true});
  EXPECT_EQ(watch.state().alert, Alert::partner_passed);

  watch.judged({.inputs = {{"src/new.cpp", {}}}});
  watch.heard_from_room({.partner_has_passed = true});
  EXPECT_EQ(watch.state().alert, Alert::editing_without_the_pass);
}

TEST_F(Watching, ThePartnersPassTakesThePlaceOfAnOlderNotice) {
  watch.told({"Sent to your partner."});

  watch.heard_from_room({.partner_has_passed = true});

  EXPECT_EQ(watch.state().notice, "");
}

TEST_F(Watching, ARoomThatIsBackIsNoLongerCalledOutOfReach) {
  watch.heard_from_room({.is_out_of_reach = true});
  EXPECT_EQ(watch.state().alert, Alert::room_out_of_reach);

  watch.heard_from_room({});
  EXPECT_EQ(watch.state().alert, Alert::none);
}

TEST_F(Watching, TheBellRingsOnceAtTheEndOfATurn) {
  after(seconds(0));

  EXPECT_EQ(after(seconds(239)), Action::nothing);
  EXPECT_EQ(after(seconds(1)), Action::ring);
  EXPECT_EQ(after(seconds(1)), Action::nothing);
}

TEST_F(Watching, ATurnSurvivesARestart) {
  after(seconds(0));
  clock.advance(minutes(1));
  Watch restarted({}, minutes(4), notes, clock);

  restarted.tick();

  EXPECT_EQ(restarted.state().time_left, minutes(3));
}

TEST_F(Watching, ATurnBeginsAgainAfterAHandOver) {
  after(seconds(0));
  end_turn(notes);

  after(minutes(1));

  EXPECT_EQ(watch.state().time_left, minutes(4));
}

TEST_F(Watching, AClockThatIsPutBackDoesNotLengthenATurn) {
  after(seconds(0));

  after(-hours(1));

  EXPECT_EQ(watch.state().time_left, minutes(4));
}

TEST(TurnLength, IsInMinutesUnlessItSaysSeconds) {
  EXPECT_EQ(turn_length_in("4m"), turn_length_in("240s"));
  EXPECT_EQ(turn_length_in("4"), turn_length_in("240s"));
}

TEST(TurnLength, MustBeANumber) { EXPECT_THROW(turn_length_in("soon"), Error); }

TEST_F(Watching, RingsOnceWhenARoundsTimeIsUp) {
  watch.heard_of_round(HeardRound{{}, clock.now() + minutes(1)}, false);

  EXPECT_EQ(after(minutes(1)), Action::ring);
  EXPECT_EQ(after(seconds(1)), Action::nothing);
}

TEST_F(Watching, TakesARoundsTurnOnlyIfThePairSetNone) {
  const HeardRound round{{.turn = minutes(2)}, clock.now() + minutes(25)};
  FakeNotes other_notes;
  Watch without_a_turn{{}, std::nullopt, other_notes, clock};

  watch.heard_of_round(round, false);
  without_a_turn.heard_of_round(round, false);

  EXPECT_EQ(watch.state().time_left, minutes(4));
  EXPECT_EQ(without_a_turn.state().time_left, minutes(2));
}

TEST_F(Watching, JoinsARoundOnlyOnItsKey) {
  EXPECT_EQ(types("j"), Action::nothing);

  EXPECT_EQ(watch.heard_of_round(HeardRound{{}, clock.now() + minutes(1)}, true), Action::nothing);
  EXPECT_EQ(types("j"), Action::join_the_round);
}

TEST_F(Watching, ApprovesOnlyWhatItShows) {
  EXPECT_EQ(types("a"), Action::nothing);

  watch.judged({.run = {.cause = Cause::failed, .proposals = {{"Bill.approved.txt", {}}}}});

  EXPECT_EQ(types("a"), Action::begin_task);
}

TEST_F(Watching, AKeyThatChangesSomethingActsOnceNoOtherHasFollowed) {
  EXPECT_EQ(watch.typed('p'), Action::nothing);

  EXPECT_EQ(after(seconds(1)), Action::begin_task);
}

TEST_F(Watching, ACommandForAShellDoesNothingAndIsAnswered) {
  for (const std::string command : {"pwd\r", "git status\r", "top", "sudo apt update"}) {
    for (const char key : command) {
      watch.typed(key);
      after(Duration(300));
    }
    after(seconds(5));

    EXPECT_EQ(watch.state().task, WatchState::Task::none) << command;
    EXPECT_THAT(watch.state().notice, HasSubstr("another terminal"));
  }
}

}  // namespace
}  // namespace kata
