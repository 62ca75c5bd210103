#include "adapters/os/machine.hpp"
#include "driver/window.hpp"

namespace kata {
namespace {

class ARetreat : public testing::Test {
 protected:
  ARetreat() { fay.git({"init", "--quiet", "--bare", room}); }

  Json joins(Laptop& laptop, const std::string& pair) const {
    Json started = Json::parse(laptop.does({"start", "--pair", pair, "--remote", room, "--json"}));
    laptop.moves_to(started["workspace"].get<std::string>());
    return started;
  }

  Laptop fay{"Fay"};
  Laptop ann{"Ann"};
  Laptop bob{"Bob"};
  Laptop cy{"Cy"};
  std::string room = fay.home() / "room.git";
};

TEST_F(ARetreat, AnEnsembleFollowsTwoRoundsOfTheFacilitatorsOwnExercise) {
  write_tree(fay.home() / "katas/leap", read_tree(data_folder() / "workshop/tests/releases/3/leap"));
  fay.sets("KATA_PATH", fay.home() / "katas");
  fay.does({"round", room, "leap", "--minutes", "25", "--turn", "4m", "--say", "No loops"});
  for (Laptop* laptop : {&ann, &bob, &cy}) ASSERT_EQ(joins(*laptop, "abc")["exercise"], "leap");
  EXPECT_THAT(ann.git({"rev-list", "--all", "--objects"}), Not(HasSubstr("solution")));
  Window window(ann, {"watch"});
  ASSERT_TRUE(window.shows("No loops"));
  ASSERT_TRUE(window.shows("Step 1 of 1"));

  ann.writes("src/first_round.hpp", "// Ann's");
  window.presses("p");
  ASSERT_TRUE(window.shows("Sent to your partner."));
  bob.does({"take"});
  EXPECT_THAT(cy.does({"take"}), HasSubstr("Bob has taken the keyboard too"));
  EXPECT_TRUE(window.shows("Bob and Cy are driving at once"));

  fay.does({"round", room, "leap", "--say", "No ifs"});
  ASSERT_TRUE(window.shows("Press j"));
  EXPECT_EQ(ann.reads("src/first_round.hpp"), "// Ann's");
  window.presses("j");
  ASSERT_TRUE(window.shows("You begin afresh"));
  joins(bob, "abc");
  EXPECT_EQ(bob.reads("src/first_round.hpp"), "(missing)");
  EXPECT_TRUE(bob.can_recover("src/first_round.hpp", "// Ann's"));

  ASSERT_TRUE(window.shows("No ifs"));
  fay.does({"round", room, "--end"});
  EXPECT_TRUE(window.shows("\a"));
}

TEST_F(ARetreat, TheRoomCarriesAnAdoptedFolderAndAToolHearsOfChanges) {
  fay.writes_script("check.sh", "true");
  fay.does({"start", "--here", "--", "./check.sh"});
  fay.does({"round", room, ".", "--minutes", "10"});
  joins(ann, "ab");
  Window window(ann, {"watch", "--json"});
  ASSERT_TRUE(window.shows(R"({"round":{"exercise":"my-k-t","seconds_left":)"));

  fay.does({"round", room, "--say", "No mouse"});

  EXPECT_TRUE(window.shows(R"("say":"No mouse")"));
  EXPECT_EQ(ann.verdict()["verdict"], "green");
}

TEST_F(ARetreat, WithoutARoundAStartNeedsAnExercise) {
  EXPECT_THAT(ann.kata({"start", "--pair", "ab", "--remote", room}), Exits(2, "No round is running"));
  EXPECT_THAT(ann.kata({"start", "--pair", "ab", "--remote", room, "--fallback", "bowling"}),
              Exits(0, "Started bowling"));
}

}  // namespace
}  // namespace kata
