#include "loop/session.hpp"

#include "fakes/fake_laptop.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class Saves : public OnOneLaptop {
 protected:
  Saves() { ann.tests(); }

  std::function<void()> once(const std::function<void()>& what) {
    return [this, what] {
      if (!std::exchange(has_happened_, true)) what();
    };
  }

 private:
  bool has_happened_ = false;
};

TEST_F(Saves, OfTheSameTextAreNoNews) {
  ann.writes("src/game.cpp", ann.reads("src/game.cpp"));

  EXPECT_FALSE(ann.tester.has_news());
}

TEST_F(Saves, OfADataFileAreNews) {
  ann.writes("data/total.txt", "7");

  EXPECT_TRUE(ann.tester.has_news());
}

TEST_F(Saves, OfASwapFileAreNoNews) {
  ann.writes("src/.game.cpp.swp", "litter");

  EXPECT_FALSE(ann.tester.has_news());
}

TEST_F(Saves, ThatEmptyAFileAreGivenAMomentToFinish) {
  ann.writes("src/game.cpp", "");
  EXPECT_FALSE(ann.tester.has_news());

  ann.clock.advance(Duration(50));
  EXPECT_TRUE(ann.tester.has_news());
}

TEST_F(Saves, OfTwoFilesGiveNoVerdictOnTheFirstAlone) {
  ann.adds_test_of("spares");
  ann.runner.while_building = once([&] { ann.keeps_rule("spares"); });

  EXPECT_FALSE(ann.tester.attempt({}));
  EXPECT_TRUE(ann.tester.attempt({}).value().run.is_green());
}

TEST_F(Saves, StopABuildThatTheyOvertake) {
  bool was_tested = false;
  ann.runner.while_testing = [&] { was_tested = true; };
  ann.runner.while_building = [&] {
    ann.keeps_rule("spares");
    ann.clock.advance(seconds(1));
  };

  ann.tester.attempt({});

  EXPECT_FALSE(was_tested);
}

TEST_F(Saves, OfDataWhileTheTestsRunGetARunOfTheirOwn) {
  ann.runner.while_testing = once([&] { ann.writes("data/total.txt", "8"); });

  EXPECT_FALSE(ann.tester.attempt({}));
  EXPECT_TRUE(ann.tester.attempt({}));
}

TEST_F(Saves, OfAFileThatOnlyTheCompilerKnowsAreNews) {
  ann.runner.other_input_has_changed = true;

  EXPECT_TRUE(ann.tester.has_news());
}

TEST_F(Saves, ThatMeetTroubleWithTheMachineLeaveNoRun) {
  ann.adds_test_of("spares");
  ann.runner.while_building = [] { throw Error("the disk is full"); };

  EXPECT_THROW(ann.tests(), Error);
  EXPECT_EQ(status_of(ann.journal.own).runs, 1);
}

TEST_F(Saves, ThatNeverStopEndInAnErrorThatNamesTheFile) {
  ann.runner.while_building = [this] { ann.writes("log.txt", ann.reads("log.txt") + "."); };

  EXPECT_THAT(
      [this] {
        while (!ann.tester.attempt({})) continue;
      },
      ThrowsMessage<Error>(HasSubstr("log.txt changed")));
}

}  // namespace
}  // namespace kata
