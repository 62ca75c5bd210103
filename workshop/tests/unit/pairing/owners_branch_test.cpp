#include "fakes/fake_laptop.hpp"
#include "pairing/pairing.hpp"
#include "unit/vocabulary.hpp"
#include "workspace/workspace.hpp"

namespace kata {
namespace {

class AfterTheOwnerSwitched : public OnOneLaptop {
 protected:
  AfterTheOwnerSwitched() {
    ann.disk.branch_of_the_owner = "main";
    ann.tests();
    ann.disk.branch_of_the_owner = "other";
    ann.writes("src/other.hpp", "// only on the other branch");
  }
};

TEST_F(AfterTheOwnerSwitched, NothingIsRecordedReplacedOrPassed) {
  EXPECT_THAT(refusal_of([&] { ann.tests(); }), HasSubstr("switched this folder away"));
  EXPECT_THAT(refusal_of([&] { undo(ann.workspace, 1); }), HasSubstr("switched this folder away"));
  EXPECT_THAT(refusal_of([&] { ann.passes(); }), HasSubstr("switched this folder away"));
}

TEST_F(AfterTheOwnerSwitched, SwitchingBackIsEnough) {
  ann.disk.branch_of_the_owner = "main";

  EXPECT_EQ(refusal_of([&] { ann.tests(); }), "");
}

TEST_F(AfterTheOwnerSwitched, FollowingMakesItsFilesTheNewBeginning) {
  Change::follow_the_owner(ann.workspace);

  undo(ann.workspace, std::nullopt);

  EXPECT_EQ(ann.reads("src/other.hpp"), "// only on the other branch");
  EXPECT_FALSE(ann.branch.state().has_changes);
}

TEST_F(OnOneLaptop, AChangeKeepsWhatItReplacesUnasked) {
  ann.writes("src/idea.hpp", "// never tested");

  Change(ann.workspace).replace(ann.disk.files(), {});

  EXPECT_TRUE(ann.can_recover("src/idea.hpp", "// never tested"));
}

}  // namespace
}  // namespace kata
