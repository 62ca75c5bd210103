#include "starting/start_here.hpp"
#include "fakes/fake_computer.hpp"
#include "rounds/announce.hpp"
#include "starting/start_exercise.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class StartingHere : public testing::Test {
 protected:
  StartingHere() { computer.here = "/work/my shop"; }

  Started starts(const StartOptions& options = {}) { return start_here({options, computer}); }
  Manifest manifest() const { return computer.manifest_in(computer.here).value(); }

  FakeHost host;
  FakeComputer computer{host};
  FakeLaptop& shop = computer.folder("/work/my shop");
};

TEST_F(StartingHere, NamesTheKataAfterItsCMakeProject) {
  shop.writes("CMakeLists.txt", "project(Shop)");

  starts();

  EXPECT_EQ(manifest().branch(), "pair/solo/Shop");
}

TEST_F(StartingHere, NamesACommandsKataAfterItsFolder) {
  starts({.command = {"make"}});

  EXPECT_EQ(manifest().exercise, "my-shop");
  EXPECT_EQ(manifest().kind, ProjectKind::command);
}

TEST_F(StartingHere, NeverTakesTheNameOfOneOfOurExercises) {
  shop.writes("CMakeLists.txt", "project(Game)");

  starts();

  EXPECT_EQ(manifest().exercise, "own-Game");
}

TEST_F(StartingHere, NeedsACMakeProjectOrACommand) {
  EXPECT_THAT([&] { starts(); }, ThrowsMessage<Error>(HasSubstr("-- make test")));
}

TEST_F(StartingHere, AgainChangesTheCommand) {
  starts({.command = {"make"}});

  starts({.command = {"pytest"}});

  EXPECT_THAT(manifest().command, ElementsAre("pytest"));
}

TEST_F(StartingHere, AgainChangesTheChoice) {
  shop.writes("CMakeLists.txt", "project(Shop)");
  starts({.choice = {.preset = "quick"}});

  starts({.choice = {.targets = {"shop_test"}}});

  EXPECT_EQ(manifest().choice, (Choice{.targets = {"shop_test"}}));
}

TEST_F(StartingHere, RefusesAChoiceBesideACommand) {
  EXPECT_THROW(starts({.command = {"make"}, .choice = {.preset = "quick"}}), Error);
}

TEST_F(StartingHere, KeepsTheFoldersNameOnlyForABuildThatUsesIt) {
  shop.writes("CMakeLists.txt", "project(Shop)\nget_filename_component(name ${CMAKE_SOURCE_DIR} NAME)");

  starts();

  EXPECT_EQ(manifest().folder, "my shop");
  EXPECT_EQ(folder_name_for_the_build("/shop", {{"CMakeLists.txt", {"project(Shop)"}}}), "");
}

TEST_F(StartingHere, InAnExerciseRefusesACommand) {
  shop.starts({"ab-cd"});

  EXPECT_THAT([&] { starts({.command = {"make"}}); },
              ThrowsMessage<Error>(HasSubstr("leave out the command")));
}

TEST(JoiningARound, KeepsWhatTheFacilitatorsBuildDownloaded) {
  FakeHost host;
  FakeComputer bobs(host);
  const Snapshot downloads = {{"catch2-1234/catch.hpp", {}}};
  const Snapshot files = {{Manifest::path, {Manifest{"shop", "", ProjectKind::cmake}.text()}}};
  announce({.announcer = "Fay",
            .exercise = "shop",
            .carries = Round::Carries::folder,
            .files = files,
            .downloads = downloads},
           *bobs.notice_board_of(host.address), bobs.clock());

  start_exercise({{.pair = "ab-cd", .remote = host.address}, bobs});

  EXPECT_EQ(bobs.downloads, downloads);
}

TEST_F(StartingHere, LetsAPartnerStartFromTheRoomAlone) {
  shop.writes("shop.py", "price = 3");
  starts({.pair = "ab-cd", .remote = host.address, .command = {"make"}});
  FakeComputer bobs(host);

  const Started started =
      start_exercise({{.exercise = "my-shop", .pair = "ab-cd", .remote = host.address}, bobs});

  EXPECT_EQ(bobs.folder(started.root).reads("shop.py"), "price = 3");
}

TEST_F(StartingHere, RefusesAnOptionThatIsNoSetting) {
  shop.writes("CMakeLists.txt", "project(Shop)");

  EXPECT_THAT([&] { starts({.choice = {.options = {"--trace"}}}); },
              ThrowsMessage<Error>(HasSubstr("the list of options")));
}

TEST_F(StartingHere, InAnExerciseRefusesAnotherName) {
  shop.starts({"ab-cd"});

  EXPECT_THAT([&] { starts({.exercise = "other"}); }, ThrowsMessage<Error>(HasSubstr("from kata.toml")));
}

}  // namespace
}  // namespace kata
