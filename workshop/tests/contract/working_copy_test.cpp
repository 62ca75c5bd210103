#include "contract/rigs.hpp"

namespace kata {
namespace {

class AWorkingCopy : public WorkspaceContract {
 protected:
  const WorkingCopy& disk = anns.disk;
};

TEST_P(AWorkingCopy, RecordsNoIgnoredFileButBuildsIgnoredCode) {
  ann.ignores("src/secret.hpp");
  ann.saves("src/secret.hpp", "// ours");

  EXPECT_FALSE(disk.files().contains("src/secret.hpp"));
  EXPECT_TRUE(disk.inputs().contains("src/secret.hpp"));
}

TEST_P(AWorkingCopy, HasDataAmongItsInputsButNoLitter) {
  const Snapshot before = disk.inputs();
  ann.saves("data/total.txt", "7");
  ann.saves("src/.game.cpp.swp", "litter");

  EXPECT_EQ(changed_paths(before, disk.inputs()), Paths{"data/total.txt"});
}

TEST_P(AWorkingCopy, KeepsWhatATestReceivedApartFromItsInputs) {
  ann.ignores("tests/Bill.received.txt");
  ann.saves("tests/Bill.received.txt", "6");
  EXPECT_FALSE(disk.inputs().contains("tests/Bill.received.txt"));

  EXPECT_EQ(disk.received().at(0).text, "6");
}

TEST_P(AWorkingCopy, AddsChangesAndRemovesFiles) {
  const Snapshot wanted =
      overlaid(without(disk.files(), {"tests/"}), {{"src/game.cpp", {"// new"}}, {"a/b c.txt", {"é"}}});

  ann.file_writer().replace(disk.files(), wanted);

  EXPECT_EQ(disk.files(), wanted);
}

TEST_P(AWorkingCopy, ReplacesNothingWhenOneFileWasSavedSinceItWasRecorded) {
  const Snapshot recorded = disk.files();
  ann.saves("tests/game_test.cpp", "// just now");

  EXPECT_THAT(refusal_of([&] { ann.file_writer().replace(recorded, {}); }),
              testing::HasSubstr("was saved just now"));
  EXPECT_EQ(changed_paths(recorded, disk.files()), Paths{"tests/game_test.cpp"});
}

TEST_P(AWorkingCopy, NeverOverwritesAnIgnoredFile) {
  ann.ignores("notes.txt");
  ann.saves("notes.txt", "never recorded");

  EXPECT_THAT(refusal_of([&] {
                ann.file_writer().replace({}, {{"notes.txt", {"recorded"}}});
              }),
              testing::HasSubstr("is in the way"));
}

TEST_P(AWorkingCopy, FindsItsWayBackAfterManyInsertedLines) {
  const std::string diff = disk.diff_of("one\r\ntwo\r\n", std::string(50, '\n') + "one\ntwo\n");

  EXPECT_THAT(readable_lines_of(diff),
              testing::AllOf(testing::Contains("+ ").Times(50), testing::Not(testing::Contains("- two"))));
}

INSTANTIATE_CONTRACT(AWorkingCopy);

}  // namespace
}  // namespace kata
