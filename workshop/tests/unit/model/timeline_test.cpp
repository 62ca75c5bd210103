#include "model/journal/journal.hpp"

#include "fakes/history_builder.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class PairsTimeline : public testing::Test {
 protected:
  PairsTimeline() {
    ann.record(Event::start);
    bob.record(Event::start);
  }

  void time_passes(Duration duration) {
    ann.clock += duration;
    bob.clock += duration;
  }

  void ann_hands_over() {
    time_passes(seconds(5));
    ann.record(Event::pass);
    time_passes(seconds(5));
    bob.append({.event = Event::take, .code = ann.history.back().code, .after = {ann.history.back().commit}});
    time_passes(seconds(5));
  }

  Timeline both() const { return timeline_of({ann.history, bob.history}); }

  std::string verdicts() const {
    std::string names;
    for (const Mark& mark : recent_marks_of(both())) names += name_of(mark.verdict) + " ";
    return names;
  }

  HistoryBuilder ann{"Ann"};
  HistoryBuilder bob{"Bob"};
};

TEST_F(PairsTimeline, IsTheSameOnBothLaptops) {
  ann.record(red_run());
  bob.record(green_run());

  EXPECT_EQ(both().back().entry.commit, timeline_of({bob.history, ann.history}).back().entry.commit);
}

TEST_F(PairsTimeline, PutsCausesFirstWhenAClockIsTenMinutesBehind) {
  bob.clock -= minutes(10);
  ann.record(red_run());
  ann_hands_over();
  bob.record(green_run());

  EXPECT_EQ(verdicts(), "red green ");
}

TEST_F(PairsTimeline, KnowsThatARelease1TakeFollowsThePassWithItsFiles) {
  bob.clock -= minutes(10);
  ann.record(red_run());
  ann.record(Event::pass);
  bob.record(Event::take);
  bob.history.back().tree = ann.history.back().tree;
  bob.record(green_run());

  EXPECT_EQ(verdicts(), "red green ");
}

TEST_F(PairsTimeline, DoesNotLetANavigatorWithOldCodeSpeakForThePair) {
  ann.record(red_run());
  time_passes(minutes(1));
  bob.record_the_same_code_as(green_run());

  EXPECT_EQ(verdicts(), "red ");
}

TEST_F(PairsTimeline, DoesNotCountTheRunAfterATakeAsDriving) {
  ann.record(red_run());
  ann_hands_over();
  bob.record_the_same_code_as(red_run());

  EXPECT_FALSE(both().back().is_driven);
}

TEST_F(PairsTimeline, HasTheEntriesOfACopiedWorkspaceOnce) {
  ann.record(green_run());

  EXPECT_EQ(timeline_of({ann.history, ann.history}).size(), ann.history.size());
}

TEST_F(PairsTimeline, HasOneRedWhenARedIsPassedOn) {
  ann.record(red_run());
  ann_hands_over();
  bob.record(amber_run());

  EXPECT_EQ(present_red_of(both()).value().length(), seconds(15));
}

TEST_F(PairsTimeline, LetsThePartnersGreenEndARed) {
  ann.record(red_run());
  ann_hands_over();
  bob.record(green_run());

  EXPECT_FALSE(present_red_of(both()));
}

TEST_F(PairsTimeline, CountsAttemptsSinceTheLastThatGotFurther) {
  ann.record(red_run({}, {"A.a", "A.b"}));
  ann.record(amber_run());
  ann.record(red_run({"A.a"}, {"A.b"}));
  ann.record(amber_run());

  EXPECT_EQ(present_red_of(both()).value().attempts, 1);
}

class NeverSeenFailing : public testing::Test, protected HistoryBuilder {
 protected:
  NeverSeenFailing() { record(green_run({"A.a"})); }

  TestNames names() const {
    TestNames found;
    for (const NewTest& test : never_seen_failing(timeline())) found.push_back(test.name);
    return found;
  }

  const TestNames twelve = {"B.a", "B.b", "B.c", "B.d", "B.e", "B.f",
                            "B.g", "B.h", "B.i", "B.j", "B.k", "B.l"};
};

TEST_F(NeverSeenFailing, IsANewTestThatPassedAtOnce) {
  record(red_run({"A.a", "A.lucky"}, {"A.proven"}));

  EXPECT_EQ(names(), TestNames{"A.lucky"});
}

TEST_F(NeverSeenFailing, IsForgivenOnceTheTestHasFailed) {
  record(green_run({"A.a", "A.lucky"}));
  record(red_run({"A.a"}, {"A.lucky"}));

  EXPECT_THAT(names(), IsEmpty());
}

TEST_F(NeverSeenFailing, IsNoneOfTwelveOfWhichRelease1NamedOnlyTen) {
  record(red_run({"A.a"}, twelve));
  history.back().run.failing.resize(10);
  record(green_run(TestNames{"A.a"} + twelve));

  EXPECT_THAT(names(), IsEmpty());
}

TEST_F(NeverSeenFailing, IsNotATestThatWasRemovedAndRestored) {
  record(red_run({"A.a"}, {"A.b"}));
  record(green_run({"A.a"}));
  record(green_run({"A.a", "A.b"}));

  EXPECT_THAT(names(), IsEmpty());
}

TEST_F(NeverSeenFailing, IsNotATestThatCameWithACheckpoint) {
  record(Event::catch_up);
  record(green_run({"A.a", "A.b"}));

  EXPECT_THAT(names(), IsEmpty());
}

TEST_F(NeverSeenFailing, IsNotATestThatOnlyHasANewName) {
  record(green_run({"A.renamed"}));

  EXPECT_THAT(names(), IsEmpty());
}

TEST_F(NeverSeenFailing, IsNotATestThatFirstDidNotCompile) {
  record(amber_run());
  record(green_run({"A.a", "A.b"}));

  EXPECT_THAT(names(), IsEmpty());
}

TEST_F(NeverSeenFailing, IsNotATestOfAStepThatOnlyConfirms) {
  append({.run = green_run({"A.a", "A.b"}), .is_confirming = true});

  EXPECT_THAT(names(), IsEmpty());
}

}  // namespace
}  // namespace kata
