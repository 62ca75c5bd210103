#include "driver/laptop.hpp"

namespace kata {
namespace {

// Ann's adopted folders and her room, as a release left them.
class AdoptedWithARelease : public testing::TestWithParam<const char*> {
 protected:
  AdoptedWithARelease() {
    const fs::path archive =
        fs::path(KATA_CHECKOUT "/workshop/tests/releases") / GetParam() / "adopted.tar.gz";
    EXPECT_THAT(ann.runs({"tar", "--no-same-owner", "-xzf", archive}), Succeeds());
    for (const auto& repository : entries_of(ann.home() / "work/.git/kata/adopted")) {
      const std::string config = read_text(repository / "config").value();
      write_file(repository / "config", {replaced(config, "PLAYED", ann.home().string())});
    }
    ann.moves_to(ann.home() / "work/shop");
  }

  Laptop ann{"Ann"};
  fs::path room = ann.home() / "room.git";
};

TEST_P(AdoptedWithARelease, TheCMakeProjectGoesBackToItsGreenRun) {
  ann.does({"undo"});

  EXPECT_EQ(ann.verdict()["verdict"], "green");
}

TEST_P(AdoptedWithARelease, TheCMakeProjectStillPassesToItsRoom) {
  ann.does({"pass"});

  EXPECT_THAT(ann.git({"-C", room, "show", "pair/ab-cd/Shop:shop_test.cpp"}), HasSubstr("return 1"));
}

TEST_P(AdoptedWithARelease, TheCommandGoesBackToItsGreenRun) {
  ann.moves_to(ann.home() / "menu");

  ann.does({"undo"});

  EXPECT_EQ(ann.verdict()["verdict"], "green");
}

TEST_P(AdoptedWithARelease, TheRoundStillCarriesItsFolder) {
  const Laptop bob("Bob");

  EXPECT_THAT(bob.kata({"start", "--pair", "ef-gh", "--remote", room}), Exits(0, "No loops"));
  EXPECT_TRUE(exists(bob.home() / "Shop/shop_test.cpp"));
}

TEST_P(AdoptedWithARelease, WhatTheCommandWroteIsPassed) {
  ann.moves_to(ann.home() / "menu");

  ann.does({"pass"});

  EXPECT_EQ(ann.git({"show", "HEAD:prices.json"}), "3");
}

INSTANTIATE_TEST_SUITE_P(Releases, AdoptedWithARelease, testing::Values("2", "3"));

}  // namespace
}  // namespace kata
