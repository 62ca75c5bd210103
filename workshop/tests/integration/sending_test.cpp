#include <random>

#include "driver/laptop.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

enum class Place { exercise, plain_folder, under_an_owner };

// Whatever says "secret" must never reach the room, not even as an object that no ref leads to.
class Sending : public testing::TestWithParam<Place> {
 protected:
  Sending() {
    ann.git({"init", "--quiet", "--bare", room});
    if (GetParam() == Place::under_an_owner) {
      ann.git({"init", "--quiet", "work"});
      ann.moves_to(ann.home() / "work/shop");
    }
    if (GetParam() != Place::exercise) ann.writes("src/shop.hpp", "// shop");
  }

  void starts(bool names_the_room = true) const {
    const Arguments pair =
        names_the_room ? Arguments{"--pair", "ab-cd", "--remote", room} : Arguments{"--pair", "ab-cd"};
    const bool is_an_exercise = GetParam() == Place::exercise;
    ann.does(is_an_exercise ? Arguments{"start", "blank", ann.workspace()} + pair
                            : Arguments{"start", "--here"} + pair + Arguments{"--", "true"});
  }
  void ignores(const std::string& path) const {
    ann.writes(".gitignore", ann.reads(".gitignore") + "\n" + path + "\n");
  }
  std::string all_in_the_room() const {
    return ann.git({"-C", room, "cat-file", "--batch-all-objects", "--batch"});
  }

  Laptop ann{"Ann"};
  fs::path room = ann.home() / "room.git";
};

TEST_P(Sending, ARunSendsItsCodeAndNoOtherFile) {
  starts();
  ann.writes(".env", "secret");
  ann.writes("src/own.hpp", "// shared");

  ann.does({"test", "--tcr"});
  ann.does({"retro"});
  starts();

  EXPECT_THAT(all_in_the_room(), AllOf(HasSubstr("// shared"), Not(HasSubstr("secret"))));
}

TEST_P(Sending, CodeThatWasIgnoredBeforeThereWasARoomStaysAndCanBeRestored) {
  if (GetParam() == Place::exercise) starts(/*names_the_room=*/false);
  ann.writes("src/keys.hpp", "// secret");
  starts(/*names_the_room=*/false);
  ann.does({"test", "--tcr"});
  ignores("keys.hpp");
  ann.writes("src/own.hpp", "// shared");

  starts();
  ann.does({"pass"});

  EXPECT_THAT(all_in_the_room(), AllOf(HasSubstr("// shared"), Not(HasSubstr("secret"))));
  EXPECT_EQ(ann.reads("src/keys.hpp"), "// secret");
}

TEST_P(Sending, APassNamesWhatIsNewAndWhatIsTooLarge) {
  starts();
  ann.writes("prices.csv", "shared");
  ann.writes("dump.bin", "secret" + std::string(std::size_t{9} << 20U, ' '));

  EXPECT_THAT(ann.does({"pass"}), AllOf(HasSubstr("not code: prices.csv"), HasSubstr("a clone: dump.bin")));
  EXPECT_THAT(all_in_the_room(), AllOf(HasSubstr("shared"), Not(HasSubstr("secret"))));
}

// Before each pass, Ann deletes her secrets, has git ignore them, or takes them out of their file.
TEST_P(Sending, RandomWorkLeaksNothing) {
  std::mt19937 random(1);
  const std::vector<Arguments> commands = {{"test"},  {"test", "--tcr"}, {"test", "--tcr"},
                                           {"retro"}, {"catch-up", "0"}, {"take"}};
  starts();
  for (int turn = 0; turn < 9; ++turn) {
    const std::string path = "src/key-" + std::to_string(turn);
    ann.writes(path, "secret");
    for (int command = 0; command < 3; ++command) ann.does(commands[random() % commands.size()]);
    if (turn % 3 == 0) remove(ann.workspace() / path);
    if (turn % 3 == 1) ignores(path);
    if (turn % 3 == 2) ann.writes(path, "cleaned");
    ann.writes("src/own.hpp", "// turn " + std::to_string(turn));
    ann.does({"pass"});

    ASSERT_THAT(all_in_the_room(),
                AllOf(HasSubstr("// turn " + std::to_string(turn)), Not(HasSubstr("secret"))));
    if (turn % 3 == 1) remove(ann.workspace() / path);
  }
}

INSTANTIATE_TEST_SUITE_P(Places, Sending,
                         testing::Values(Place::exercise, Place::plain_folder, Place::under_an_owner));

class SendingUnderAnOwner : public Sending {};

TEST_P(SendingUnderAnOwner, LeavesWhatTheirGitSkipsOrEncryptsAndTcrLeavesItToo) {
  ann.writes("settings.py", "password =");
  ann.writes("vault.py", "secret");
  ann.writes(".gitattributes", "vault.py filter=crypt\n");
  ann.git({"add", "."});
  ann.git({"commit", "--message", "Ours"});
  ann.git({"update-index", "--skip-worktree", "settings.py"});
  ann.writes("settings.py", "password = secret");
  ann.does({"start", "--here", "--pair", "ab-cd", "--remote", room, "--", "false"});
  ann.writes("src/shop.hpp", "// red");

  ann.kata({"test", "--tcr"});

  EXPECT_THAT(ann.does({"pass"}), HasSubstr("settings.py, vault.py"));
  EXPECT_THAT(all_in_the_room(), Not(HasSubstr("secret")));
  EXPECT_EQ(ann.reads("settings.py") + ann.reads("src/shop.hpp"), "password = secret// shop");
}

TEST_P(SendingUnderAnOwner, TcrGoesBackToWhatTheyHaveCommittedSince) {
  ann.git({"commit", "--allow-empty", "--message", "Ours"});
  ann.does({"start", "--here", "--", "false"});
  ann.writes("colleague.py", "pulled");
  ann.git({"add", "colleague.py"});
  ann.git({"commit", "--message", "Theirs"});
  ann.writes("colleague.py", "red");

  ann.kata({"test", "--tcr"});

  EXPECT_EQ(ann.reads("colleague.py"), "pulled");
}

INSTANTIATE_TEST_SUITE_P(Places, SendingUnderAnOwner, testing::Values(Place::under_an_owner));

class Slips : public testing::Test, protected Partners {};

TEST_F(Slips, ATakeThatWasKilledWithAFileAsideInventsNoClash) {
  bob.writes("src/bowling_game.cpp", "// Bob's");
  bob.does({"pass"});
  ann.writes(".git/kata/aside/draft", "// Bob's");
  rename(ann.workspace() / "src/bowling_game.cpp",
         with_its_folder(ann.workspace() / ".git/kata/aside/1/src/bowling_game.cpp"));

  EXPECT_THAT(ann.does({"take"}), HasSubstr("you have your partner's work"));
}

TEST_F(Slips, AYoungLockStaysAndTcrSaysThatItFailed) {
  ann.writes(".git/index.lock", "");
  ann.writes("src/own.hpp", "// new");

  EXPECT_THAT(ann.kata({"test", "--tcr"}), Exits(1, "index.lock"));
  EXPECT_TRUE(exists(ann.workspace() / ".git/index.lock"));
}

TEST_F(Slips, APassThatMeetsItsOwnUnfinishedPushDoesNotBlameThePartner) {
  write_file(room / "refs/heads/pair/ab-cd/bowling.lock", {});
  ann.writes("src/own.hpp", "// new");

  EXPECT_THAT(ann.kata({"pass"}), Exits(1, "an earlier push"));
}

TEST_F(Slips, AWorkspaceTakesTheHashOfItsRoomWhateverGitPrefers) {
  const fs::path newer_room = server.path() / "sha256.git";
  Laptop cy("Cy");
  cy.sets("GIT_DEFAULT_HASH", "sha256");
  cy.git({"init", "--bare", newer_room});

  for (const fs::path& each : {room, newer_room}) {
    cy.moves_to(cy.home() / each.stem());
    cy.starts("tennis", {"--pair", "cy-di", "--remote", each});
    cy.writes("src/own.hpp", "// new");
    EXPECT_THAT(cy.does({"pass"}), HasSubstr("Sent"));
    EXPECT_THAT(cy.does({"room", each}), HasSubstr("cy-di"));
  }
}

}  // namespace

}  // namespace kata
