#include "pairing/pairing.hpp"

#include "fakes/fake_laptop.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class Approving : public OnOneLaptop {
 protected:
  Approving() {
    ann.disk.ignored = {daily_received, "tests/Report.DailyTotal.received.txt"};
    ann.writes(daily_approved, "apples 2\npears 3\n");
    ann.runner.while_testing = [&] { ann.writes(daily_received, "apples 2\npears 4\n"); };
    ann.keeps_rule("reports", false);
    ann.adds_test_of("reports");
  }

  const std::string daily_approved = "tests/Report.Daily.approved.txt";
  const std::string daily_received = "tests/Report.Daily.received.txt";
};

TEST_F(Approving, ARedShowsTheDifferenceAndApprovesNothing) {
  EXPECT_THAT(ann.tests().run.proposals.at(0).difference, ElementsAre("- pears 3", "+ pears 4"));
  EXPECT_EQ(ann.reads(daily_approved), "apples 2\npears 3\n");
}

TEST_F(Approving, WhatAnEarlierRunLeftIsNotShown) {
  ann.tests();
  ann.runner.while_testing = [] {};

  EXPECT_THAT(ann.tests().run.proposals, IsEmpty());
}

TEST_F(Approving, PutsTheReceivedInThePlaceOfTheApproved) {
  ann.tests();

  EXPECT_THAT(approve(ann.workspace, "").files, ElementsAre(daily_approved));

  EXPECT_EQ(ann.reads(daily_approved), "apples 2\npears 4\n");
  EXPECT_EQ(ann.reads(daily_received), "(missing)");
}

TEST_F(Approving, IsJournalledAndCanBeUndone) {
  ann.tests();
  const int kept = approve(ann.workspace, "").kept;
  EXPECT_THAT(ann.journal.own.back().approved, ElementsAre(daily_approved));

  undo(ann.workspace, kept);

  EXPECT_EQ(ann.reads(daily_approved), "apples 2\npears 3\n");
}

TEST_F(Approving, ATestByNameLeavesOneWithALongerName) {
  ann.runner.while_building = [&] { ann.writes("tests/Report.DailyTotal.received.txt", "7\n"); };
  ann.tests();

  EXPECT_THAT(approve(ann.workspace, "Report.Daily").files, ElementsAre(daily_approved));
}

TEST_F(Approving, LeavesWhatAnEarlierRunReceived) {
  ann.tests();
  ann.runner.while_testing = [] {};
  ann.tests();

  EXPECT_THAT(approve(ann.workspace, "").files, IsEmpty());
}

TEST_F(Approving, AnUnknownTestChangesNothing) {
  ann.tests();

  EXPECT_THAT(approve(ann.workspace, "Weekly").files, IsEmpty());
}

TEST(Difference, HasNoHeadersAndMarksTheGapBetweenTwoPlaces) {
  EXPECT_THAT(readable_lines_of("--- a\n+++ b\n@@ -1 +1 @@\n a\n+new\n@@ -9 +9 @@\n-old\n"),
              ElementsAre("  a", "+ new", "  …", "- old"));
}

TEST(Difference, NamesWhatCannotBeSeen) {
  EXPECT_THAT(readable_lines_of("@@ -1 +1 @@\n-\xEF\xBB\xBFz \n+z\n\\ No newline at end of file\n"),
              ElementsAre("- <byte-order mark>z <end of line>", "+ z<no line end>"));
}

}  // namespace
}  // namespace kata
