#include "contract/rigs.hpp"

namespace kata {
namespace {

class ABranch : public WorkspaceContract {
 protected:
  std::string a_partners_commit_with(const Snapshot& changes) {
    return anns.branch.store({{"Bob's\n", overlaid(anns.disk.files(), changes)}}, branch.state().head);
  }

  void ann_commits(const std::string& path) {
    ann.saves(path, "// Ann's\n");
    ann.branch_writer().commit("Ann's", Hooks::run, nullptr);
  }

  const Branch& branch = anns.branch;
};

TEST_P(ABranch, HasChangesUntilTheyAreCommitted) {
  ann.saves("src/frame.hpp", "// new");
  EXPECT_TRUE(branch.state().has_changes);

  ann.branch_writer().commit("New", Hooks::run, nullptr);
  EXPECT_FALSE(branch.state().has_changes);
}

TEST_P(ABranch, CommitsWhatWasTestedAndNoLaterSave) {
  ann.saves("src/game.cpp", "// tested");
  const Snapshot tested = anns.disk.files();
  ann.saves("src/game.cpp", "// later");
  ann.saves("src/new.hpp", "// later");

  ann.branch_writer().commit("Green", Hooks::skip, &tested);

  EXPECT_EQ(anns.branch.files_at(branch.state().head), tested);
}

TEST_P(ABranch, NamesIgnoredCodeAsLeftBehind) {
  ann.ignores("src/frame.hpp");
  ann_commits("src/frame.hpp");

  EXPECT_EQ(anns.disk.left_behind(), Paths{"src/frame.hpp"});
}

TEST_P(ABranch, KnowsHowFarItIsFromACommit) {
  const std::string bobs = a_partners_commit_with({});
  ann_commits("a.txt");
  ann_commits("b.txt");

  const auto [ahead, behind] = branch.distance_from(bobs);

  EXPECT_EQ(std::pair(ahead, behind), std::pair(2, 1));
}

TEST_P(ABranch, MergesWithoutTouchingAFileAndGivesAClashToThePartner) {
  const std::string bobs = a_partners_commit_with({{"both.txt", {"// Bob's\n"}}});
  ann_commits("both.txt");
  ann_commits("own.txt");

  const Branch::Merge merge = ann.branch_writer().merge_with(bobs);

  EXPECT_EQ(merge.clashes, Paths{"both.txt"});
  EXPECT_EQ(changed_paths(anns.disk.files(), anns.branch.files_at(merge.commit)), Paths{"both.txt"});
}

TEST_P(ABranch, MovesToACommitWhoseFilesAreInPlace) {
  const std::string bobs = a_partners_commit_with({{"new.txt", {"// Bob's\n"}}});
  ann.file_writer().replace(anns.disk.files(), branch.files_on_moving_to(bobs, anns.disk.files()));

  ann.branch_writer().move_to(bobs);

  EXPECT_EQ(branch.state().head, bobs);
  EXPECT_FALSE(branch.state().has_changes);
}

TEST_P(ABranch, CarriesEditsToANewBranch) {
  ann.saves("src/frame.hpp", "// new");

  ann.branch_writer().switch_to("other", "");

  EXPECT_EQ(branch.state().name, "other");
  EXPECT_TRUE(branch.state().has_changes);
}

INSTANTIATE_CONTRACT(ABranch);

class ARepository : public WorkspaceContract {
 protected:
  Branch& repository = ann.branch_writer();
};

TEST_P(ARepository, GivesTheSameCommitForTheSameContent) {
  EXPECT_EQ(repository.store({{"One\n", {{"a", {"1"}}}}}, ""),
            rig->seat(1).workspace().branch.store({{"One\n", {{"a", {"1"}}}}}, ""));
}

TEST_P(ARepository, GivesTheSameCommitsInARowAsOneByOne) {
  const std::string first = repository.store({{"One\n", {{"a", {"1"}}}}}, "");
  const std::string second = repository.store({{"Two\n", {{"b", {"2"}}}}}, first);

  EXPECT_EQ(repository.store({}, first), first);
  EXPECT_EQ(repository.store({{"Two\n", {{"b", {"2"}}}}, {"Three\n", {{"c", {"3"}}}}}, first),
            repository.store({{"Three\n", {{"c", {"3"}}}}}, second));
}

TEST_P(ARepository, ListsABranchOldestFirstAndKnowsPeoplesCommitsFromItsOwn) {
  ann.branch_writer().commit("By hand", Hooks::run, nullptr);

  const auto commits = repository.commits_on(pair.branch());

  EXPECT_EQ(commits.front().message, "Start game\n");
  EXPECT_TRUE(commits.front().is_by_the_coach);
  EXPECT_FALSE(commits.back().is_by_the_coach);
}

TEST_P(ARepository, MakesABranchWithoutCheckingItOut) {
  repository.set_branch("other", repository.store({{"One\n", {}}}, ""));

  EXPECT_EQ(repository.commits_on("other").size(), 1U);
  EXPECT_FALSE(repository.is_checked_out("other"));
  EXPECT_TRUE(repository.is_checked_out(pair.branch()));
}

INSTANTIATE_CONTRACT(ARepository);

}  // namespace
}  // namespace kata
