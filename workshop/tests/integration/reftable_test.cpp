#include <gmock/gmock.h>
#include "driver/laptop.hpp"

namespace kata {
namespace {

// Newer gits can keep all refs in one table, in place of a file for each.
class WithReftable : public testing::Test {
 protected:
  void SetUp() override {
    if (ann.runs({"git", "init", "--bare", "--ref-format=reftable", room}).code != 0)
      GTEST_SKIP() << "reftable needs git 2.45 or later";
    ann.sets("GIT_DEFAULT_REF_FORMAT", "reftable");
    ASSERT_THAT(ann.starts("blank", {"--pair", "ab-cd", "--remote", room}), Succeeds());
    ann.writes("src/idea.hpp", "// an idea");
  }

  Laptop ann{"Ann"};
  fs::path room = ann.home() / "room.git";
};

TEST_F(WithReftable, PassStopsInTheMiddleOfACherryPick) {
  ann.does({"pass"});
  ann.runs({"git", "cherry-pick", "HEAD"});

  EXPECT_THAT(ann.kata({"pass"}), Exits(1, "a cherry-pick is in progress"));
}

TEST_F(WithReftable, AStaleLockIsCleared) {
  ann.runs({"touch", "-t", "200001010000", ".git/reftable/tables.list.lock"});

  EXPECT_THAT(ann.kata({"pass"}), Succeeds());
}

TEST_F(WithReftable, ALockedRoomIsNotBlamedOnTheNetwork) {
  write_file(room / "reftable/tables.list.lock", {});

  EXPECT_THAT(ann.kata({"pass"}), AllOf(Exits(1, "the room is busy"), Not(Exits(1, "network"))));
}

}  // namespace
}  // namespace kata
