#include <fmt/format.h>
#include <gmock/gmock.h>
#include <random>
#include "driver/laptop.hpp"

namespace kata {
namespace {

// Ann's kata is a folder of her own repository, which ignores every key.pem. Bob works on it through a room.
class InSomeoneElsesRepository : public testing::Test {
 protected:
  InSomeoneElsesRepository() {
    ann.git({"init", "--quiet", "--bare", room});
    ann.git({"init", "--quiet", "--initial-branch=main", "work"});
    ann.moves_to(ann.home() / "work/shop");
    ann.writes("../.gitignore", "**/shop/**/key.pem\n");
    ann.writes("check.sh", "! grep -q red shop.py");
    ann.writes("shop.py", "green");
    owner_commits();
    ann.does({"start", "--here", "--pair", "ab-cd", "--remote", room, "--", "sh", "check.sh"});
    ann.does({"test"});
  }

  void owner_commits() const {
    ann.git({"add", "--all", ".."});
    ann.git({"commit", "--quiet", "--allow-empty", "--message", "The owner's commit"});
  }

  std::string all_that_is_in(const fs::path& repository) const {
    const std::string objects =
        ann.git({"--git-dir", repository, "rev-list", "--all", "--objects", "--no-object-names"});
    return ann.runs({"git", "--git-dir", repository, "cat-file", "--batch"}, objects + "\n").out;
  }

  fs::path journal() const { return entries_of(ann.home() / "work/.git/kata/adopted").at(0); }

  Laptop ann{"Ann"};
  fs::path room = ann.home() / "room.git";
};

TEST_F(InSomeoneElsesRepository, UndoKeepsAPrivateFilePrivate) {
  permissions(ann.workspace() / "shop.py", fs::perms::owner_read | fs::perms::owner_write);
  ann.writes("shop.py", "red");

  ann.does({"undo"});

  EXPECT_EQ(status(ann.workspace() / "shop.py").permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(InSomeoneElsesRepository, TheJournalFollowsARenamedFolder) {
  rename(ann.workspace(), ann.home() / "work/store");
  ann.moves_to(ann.home() / "work/store");
  ann.writes("shop.py", "red");

  ann.does({"undo"});

  EXPECT_EQ(ann.reads("shop.py"), "green");
}

TEST_F(InSomeoneElsesRepository, ALinkIsSentAsALink) {
  ann.writes("../../diary.txt", "a secret");
  create_symlink(ann.home() / "diary.txt", ann.workspace() / "notes.txt");

  ann.does({"pass"});

  EXPECT_THAT(all_that_is_in(room), AllOf(HasSubstr("diary.txt"), Not(HasSubstr("a secret"))));
}

TEST_F(InSomeoneElsesRepository, AFileThatWasRecordedBeforeItWasIgnoredIsNotSent) {
  ann.writes("token.txt", "a secret");
  ann.does({"test", "--tcr"});
  ann.writes("../.git/info/exclude", "token.txt\n");

  ann.does({"pass"});

  EXPECT_THAT(all_that_is_in(room), Not(HasSubstr("a secret")));
}

class RandomWorkInSomeoneElsesRepository : public InSomeoneElsesRepository,
                                           public testing::WithParamInterface<unsigned> {
 protected:
  template <typename Choices>
  auto any_of(const Choices& choices) {
    return choices[random_() % choices.size()];
  }

  void someone_saves(int turn) {
    const std::string path =
        any_of(Paths{"shop.py", "shop.py", "data/a b.json", "notes.tpp", "key.pem", "data/key.pem"});
    const std::string kind = path.ends_with("key.pem") ? "secret" : any_of(Strings{"red", "green"});
    ann.writes(path, fmt::format("{} of turn {}.", kind, turn));
  }

  void the_owner_uses_git(int turn) {
    if (random_() % 2 == 0) return owner_commits();
    ann.runs({"git", "switch", "--quiet", "--force-create", fmt::format("idea-{}", turn),
              any_of(Strings{"HEAD", "main"})});
  }

  void the_partner_passes(int turn) const {
    if (!exists(bob_.workspace())) bob_.starts("shop", {"--pair", "ab-cd", "--remote", room});
    bob_.does({"take"});
    bob_.writes("shop.py", fmt::format("Bob's green of turn {}.", turn));
    bob_.does({"pass"});
  }

 private:
  Laptop bob_{"Bob"};
  std::mt19937 random_{GetParam()};
};

TEST_P(RandomWorkInSomeoneElsesRepository, LosesNothingAndSendsNothingThatIsIgnored) {
  const std::vector<Arguments> commands = {{"test"}, {"test", "--tcr"}, {"pass"},           {"take"},
                                           {"undo"}, {"undo", "1"},     {"start", "--here"}};
  int replaced_versions = 0;
  for (int turn = 0; turn < 60 && !HasFailure(); ++turn) {
    someone_saves(turn);
    if (turn % 10 == 4) the_owner_uses_git(turn);
    if (turn % 10 == 1) the_partner_passes(turn);
    const Snapshot before = read_tree(ann.workspace());
    const Arguments command = any_of(commands);
    SCOPED_TRACE(fmt::format("turn {}: kata {}", turn, joined(command, " ")));

    const Answer answer = ann.kata(command);

    EXPECT_NE(answer.code, 2) << answer.err;
    for (const auto& [path, file] : within(before, changed_paths(before, read_tree(ann.workspace())))) {
      EXPECT_TRUE(contains(all_that_is_in(journal()), file.text)) << path << " was lost: " << file.text;
      ++replaced_versions;
    }
    EXPECT_FALSE(contains(all_that_is_in(room), "secret"));
  }
  EXPECT_GT(replaced_versions, 3);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomWorkInSomeoneElsesRepository, testing::Values(1U, 2U));

}  // namespace
}  // namespace kata
