#include "pairing/pairing.hpp"

#include "fakes/fake_laptop.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

class Undoing : public OnOneLaptop {
 protected:
  Undoing() {
    ann.writes("src/idea.hpp", "// green");
    ann.tests();
    ann.writes("src/idea.hpp", "// untested");
  }

  Undone undoes(std::optional<int> run = std::nullopt) { return undo(ann.workspace, run); }
};

TEST_F(Undoing, ReturnsToTheLastGreen) {
  ann.adds_test_of("spares");
  ann.tests();

  undoes();

  EXPECT_EQ(ann.reads("src/idea.hpp"), "// green");
}

TEST_F(Undoing, CanBeUndoneEvenIfTheWorkWasNeverTested) {
  undoes(undoes().kept);

  EXPECT_EQ(ann.reads("src/idea.hpp"), "// untested");
}

TEST_F(Undoing, GoesPastAGreenThatChangedBehaviour) {
  ann.session.emplace(ann.workspace, as_refactoring(ann.exercises.game), ann.runner);
  ann.writes("src/game.cpp", rule("gutter", false) + rule("own"));
  ann.writes("tests/game_test.cpp", test_of("own"));
  ASSERT_TRUE(ann.tests().run.is_green());

  undoes();

  EXPECT_EQ(ann.reads("src/idea.hpp"), "// green");
}

TEST_F(Undoing, ReachesFarBackInALongJournal) {
  for (int run = 0; run < 3 * Workspace::recent; ++run) {
    ann.writes("src/idea.hpp", std::to_string(run));
    ann.tests();
  }

  undoes(1);

  EXPECT_EQ(ann.reads("src/idea.hpp"), "// green");
}

TEST_F(Undoing, ToARunThatDoesNotExistChangesNothing) {
  EXPECT_FALSE(undoes(99).destination);
  EXPECT_EQ(ann.reads("src/idea.hpp"), "// untested");
}

TEST_F(Undoing, StopsForASaveThatComesJustBefore) {
  ann.disk.before_replacing = [&] { ann.writes("src/idea.hpp", "// just now"); };

  EXPECT_THAT(refusal_of([&] { undoes(); }), HasSubstr("was saved just now"));
}

TEST_F(Undoing, NamesASaveThatComesInTheMiddle) {
  ann.disk.while_replacing = [&] { ann.writes("src/idea.hpp", "// just now"); };

  EXPECT_EQ(undoes().replaced.saved_meanwhile, Paths{"src/idea.hpp"});
}

TEST_F(Undoing, KeepsASaveThatWentIntoAFileAlreadyReplaced) {
  ann.disk.while_replacing = [&] { ann.disk.displaced.push_back({{"src/idea.hpp", {"// late"}}}); };

  undoes();

  EXPECT_TRUE(ann.can_recover("src/idea.hpp", "// late"));
}

TEST_F(Undoing, LeavesAMergeInProgressAlone) {
  ann.branch.unfinished_command = "merge";

  EXPECT_THAT(refusal_of([&] { undoes(); }), HasSubstr(" --abort"));
}

}  // namespace
}  // namespace kata
