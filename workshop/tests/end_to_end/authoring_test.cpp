#include "driver/laptop.hpp"

namespace kata {
namespace {

class AFacilitator : public testing::Test {
 protected:
  AFacilitator() {
    fay.does({"new", fay.home() / "katas/leap"});
    fay.sets("KATA_PATH", fay.home() / "katas");
  }

  Laptop fay{"Fay"};
};

TEST_F(AFacilitator, BeginsAnExerciseThatVerifiesAndIsPlayedLikeAnyOther) {
  EXPECT_THAT(fay.kata({"verify", "leap", "--strict", "--mutants"}), Succeeds());

  fay.starts("leap");
  fay.does({"catch-up"});
  EXPECT_THAT(fay.does({"step"}), HasSubstr("Every step is done"));
}

TEST_F(AFacilitator, AddsAMoveInGitAndRecordsIt) {
  fay.git({"init", "--quiet", fay.workspace()});
  fay.does({"branches", "leap"});
  fay.git({"switch", "solution/leap"});
  fay.edits("src/leap_year.hpp", "bool", "[[nodiscard]] bool");
  fay.git({"commit", "--all", "--message", "Step 1, refactor: An answer is there to be used."});

  fay.does({"branches", "leap", "--record"});

  EXPECT_THAT(read_text(fay.home() / "katas/leap/steps/01-every-fourth-year/05-refactor.patch").value_or(""),
              HasSubstr("+[[nodiscard]]"));
  EXPECT_THAT(fay.kata({"verify", "leap", "--strict"}), Succeeds());
}

TEST_F(AFacilitator, PublishesAStarterWithoutItsSolution) {
  fay.git({"init", "--quiet", fay.workspace()});

  fay.does({"branches", "tennis"});

  EXPECT_EQ(fay.git({"rev-list", "--count", "starter/tennis"}), "1");
  EXPECT_THAT(fay.git({"show", "starter/tennis:src/tennis_game.cpp"}), Not(HasSubstr("Deuce")));
  EXPECT_THAT(fay.git({"log", "--format=%s", "solution/tennis"}), HasSubstr("Step 1, red: "));
}

}  // namespace
}  // namespace kata
