#include "contract/rigs.hpp"
#include "fakes/history_builder.hpp"

namespace kata {
namespace {

class AJournal : public WorkspaceContract {
 protected:
  Entry append(const std::string& text) {
    return journal.append({.pair = pair.pair, .exercise = pair.exercise, .run = red_run()},
                          {{"a.txt", {text}}});
  }

  Journal& journal = anns.journal;
};

TEST_P(AJournal, GivesItsLatestEntriesOldestFirst) {
  const Entry first = append("1");
  const Entry second = append("2");

  const History latest = journal.latest(2);

  EXPECT_EQ(latest.at(0).commit + latest.at(1).commit, first.commit + second.commit);
  EXPECT_EQ(latest.at(1).run.failing, TestNames{"A.a"});
}

TEST_P(AJournal, KeepsOddNamesBytesModesAndLinks) {
  const Snapshot files = {{"src/a \"b\"\né.cpp", {std::string("\0\xff\r\n", 4)}},
                          {"run.sh", {"#!", File::Kind::executable}},
                          {"link", {"run.sh", File::Kind::link}}};

  EXPECT_EQ(journal.files_at(journal.append({}, files).commit), files);
}

TEST_P(AJournal, SaysWhatAnEntryChanged) {
  append("old\n");
  const std::string commit = append("new\n").commit;

  EXPECT_THAT(journal.changes_by({commit}).at(commit), testing::EndsWith("-old\n+new\n"));
}

TEST_P(AJournal, LeavesTheBranchAlone) {
  const std::string head = anns.branch.state().head;

  append("1");

  EXPECT_EQ(anns.branch.state().head, head);
  EXPECT_FALSE(anns.branch.state().has_changes);
}

TEST_P(AJournal, HasThePartnersBesideItOnceFetchedAndNotesWhatItHasSeen) {
  const Entry bobs = rig->seat(1).workspace().journal.latest(1).at(0);
  ann.room().fetch(pair, {});

  EXPECT_EQ(journal.journals_of(pair, 1).size(), 2U);
  EXPECT_THAT(append("1").after, testing::Contains(bobs.identity()));
}

INSTANTIATE_CONTRACT(AJournal);

}  // namespace
}  // namespace kata
