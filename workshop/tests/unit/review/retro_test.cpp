#include "review/review.hpp"

#include "fakes/fake_laptop.hpp"
#include "unit/vocabulary.hpp"
#include "views/views.hpp"

namespace kata {
namespace {

class LookingBack : public OnTwoLaptops {
 protected:
  LookingBack() {
    ann.tests();
    time_passes(seconds(10));
  }

  void hands_over(FakeLaptop& from, FakeLaptop& to) {
    from.passes();
    time_passes(seconds(10));
    to.takes();
    to.tests();
  }

  void edits_and_tests(FakeLaptop& driver, int times = 1) {
    for (int run = 0; run < times; ++run) {
      driver.writes("src/frame.hpp", "// version " + std::to_string(++versions_));
      driver.tests();
    }
  }

  Retrospective of(const FakeLaptop& laptop) const {
    return retrospectives_of(laptop.workspace.manifest, laptop.journal).back();
  }
  std::string questions_for(const FakeLaptop& laptop) const {
    return reply_for(of(laptop), {}).json["questions"].dump();
  }

 private:
  int versions_ = 0;
};

TEST_F(LookingBack, CountsOnlyTypedRunsAsDriving) {
  edits_and_tests(ann);
  hands_over(ann, bob);

  EXPECT_EQ(of(bob).story.runs, 3);
  EXPECT_FALSE(of(bob).story.runs_by_driver.contains("Bob"));
}

TEST_F(LookingBack, DoesNotCountARefusedPassAsAHandOver) {
  edits_and_tests(ann);
  edits_and_tests(bob);
  ann.passes();
  bob.passes();
  bob.room.fetch(bob.workspace.manifest, {});

  EXPECT_EQ(of(bob).story.hand_overs, 1);
}

TEST_F(LookingBack, CountsAPassThatWasRefusedAndThenGotThroughOnce) {
  edits_and_tests(ann);
  host.is_reachable = false;
  ann.passes();
  host.is_reachable = true;
  ann.passes();

  EXPECT_EQ(of(ann).story.hand_overs, 1);
}

TEST_F(LookingBack, CountsReverts) {
  ann.keeps_rule("gutter", false);
  ann.session->settle(ann.tests(), {});

  EXPECT_THAT(questions_for(ann), HasSubstr("reverted once"));
}

TEST_F(LookingBack, AsksAboutTheLongestRed) {
  ann.adds_test_of("spares");
  ann.tests();
  time_passes(minutes(4));
  ann.keeps_rule("spares");
  ann.tests();

  EXPECT_THAT(questions_for(ann), HasSubstr("red for 4 min, on Rule.spares"));
}

TEST_F(LookingBack, DoesNotLetARedGrowAfterThePairStopped) {
  ann.adds_test_of("spares");
  ann.tests();
  edits_and_tests(ann);

  time_passes(minutes(30));

  EXPECT_EQ(of(ann).story.longest_red, seconds(1));
}

TEST_F(LookingBack, AsksAboutUnevenDriving) {
  edits_and_tests(ann);
  hands_over(ann, bob);
  edits_and_tests(bob, 4);

  EXPECT_THAT(questions_for(bob), HasSubstr("Bob had the keyboard for most"));
}

TEST_F(LookingBack, MeasuresTheBiggestStep) {
  ann.writes("src/frame.hpp", std::string(20, '\n'));
  ann.tests();

  EXPECT_THAT(questions_for(ann), HasSubstr("changed 20 lines"));
}

TEST_F(LookingBack, DoesNotCountNotesOrApprovedTextInAStep) {
  ann.writes("src/frame.hpp", "\n");
  ann.writes("tests/test_list.md", std::string(20, '\n'));
  ann.writes("tests/Bill.approved.txt", std::string(20, '\n'));
  ann.tests();

  EXPECT_EQ(of(ann).story.biggest_step, 1);
}

TEST_F(LookingBack, DoesNotTakeANoteForDriving) {
  ann.writes("tests/test_list.md", "- [ ] a spare");
  ann.tests();

  EXPECT_THAT(of(ann).story.runs_by_driver, IsEmpty());
}

TEST_F(LookingBack, AsksNothingRatherThanFiller) { EXPECT_EQ(questions_for(ann), "[]"); }

TEST_F(LookingBack, NumbersEachRunAsUndoDoesOnItsOwnLaptop) {
  edits_and_tests(ann, 2);
  hands_over(ann, bob);

  const Json last = page_data_of(std::vector{of(bob)}).at(0)["moments"].back();

  EXPECT_EQ(last["run"], 1);
  EXPECT_EQ(last["laptop"], "Bob's laptop");
}

TEST(LookingBackAlone, AsksNothingAboutHandOvers) {
  FakeHost host;
  FakeLaptop ann(host, "Ann");
  ann.starts({unnamed_pair});
  for (int run = 0; run < 10; ++run) {
    ann.writes("src/frame.hpp", "// version " + std::to_string(run));
    ann.tests();
  }

  EXPECT_THAT(
      reply_for(retrospectives_of(ann.workspace.manifest, ann.journal).back(), {"kata"}).json["questions"],
      IsEmpty());
}

}  // namespace
}  // namespace kata
