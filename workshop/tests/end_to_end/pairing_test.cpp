#include "driver/window.hpp"

namespace kata {
namespace {

class APair : public testing::Test, protected Partners {
 protected:
  Json row() const { return fay.kata({"room", room, "--json"}).json(); }

  Laptop fay{"Fay"};
};

TEST_F(APair, PlaysPingPongAndBothLookBackOnTheSameRuns) {
  ann.adds_test("FAIL();");
  ann.kata({"test"});
  ann.does({"pass"});
  EXPECT_THAT(bob.does({"take"}), AllOf(HasSubstr("Added.Test"), HasSubstr("Step 1 of")));
  bob.adds_test("");
  bob.does({"test"});

  EXPECT_EQ(bob.asks("retro")["runs_by_driver"], Json({{"Ann", 1}, {"Bob", 1}}));
  EXPECT_EQ(ann.asks("retro")["runs"], 3);
}

TEST_F(APair, ThatChangedTheSameLinesKeepsBothVersions) {
  ann.writes("src/frame one.hpp", "// Ann's");
  bob.writes("src/frame one.hpp", "// Bob's");
  ann.does({"pass"});

  const std::string rescue = bob.asks("take")["rescue"];

  EXPECT_EQ(bob.reads("src/frame one.hpp"), "// Ann's");
  EXPECT_EQ(bob.git({"show", rescue + ":src/frame one.hpp"}), "// Bob's");
}

TEST_F(APair, HandsOverWithKeys) {
  Window anns(ann, {"watch"});
  Window bobs(bob, {"watch"});
  ann.adds_test("FAIL();");
  ASSERT_TRUE(anns.shows("RED"));

  anns.presses("p");
  EXPECT_TRUE(bobs.shows("press t to take"));
  bobs.presses("t");

  EXPECT_TRUE(bobs.shows("Added.Test"));
}

TEST_F(APair, IsSeenInTheRoomAsItsDriverHasIt) {
  Window facilitators(fay, {"room", room, "--watch"});
  ann.adds_test("FAIL();");
  const Window drivers(ann, {"watch"});
  ASSERT_TRUE(facilitators.shows("✗"));

  Window navigators(bob, {"watch"});

  const auto laptops_heard = [&] {
    return lines_of(fay.git({"ls-remote", room, "refs/kata/presence/*"})).size();
  };
  ASSERT_TRUE(navigators.shows("GREEN") && eventually([&] { return laptops_heard() == 2; }));
  EXPECT_EQ(row()["runs"], 1);
  EXPECT_EQ(row()["verdict"], "red");
}

TEST_F(APair, SendsItsLastRunOnQuitting) {
  ann.sets("KATA_PACE", "120");
  Window window(ann, {"watch"});
  ASSERT_TRUE(window.shows("✓"));
  ann.adds_test("FAIL();");
  ASSERT_TRUE(window.shows("✗"));

  window.presses("q");
  window.ends();

  EXPECT_EQ(row()["verdict"], "red");
}

TEST_F(APair, WorksOnWhileTheWiFiIsDown) {
  ann.writes("src/frame.hpp", "// Ann's");
  rename(room, room.string() + ".away");
  EXPECT_THAT(ann.kata({"pass"}), Exits(1, "Your work is committed here"));
  EXPECT_THAT(bob.kata({"take"}), Exits(1, "Nothing here has changed"));

  rename(room.string() + ".away", room);
  ann.does({"pass"});
  bob.does({"take"});
  EXPECT_EQ(bob.reads("src/frame.hpp"), "// Ann's");
}

}  // namespace
}  // namespace kata
