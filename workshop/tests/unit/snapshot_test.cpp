#include "model/snapshot.hpp"

#include <gmock/gmock.h>

namespace kata {
namespace {

using testing::ElementsAre;
using testing::Key;

TEST(Snapshots, DifferInAddedChangedAndRemovedFiles) {
  const Snapshot before = {{"changed", {"1"}}, {"removed", {"1"}}, {"same", {"1"}}};
  const Snapshot after = {{"added", {"1"}}, {"changed", {"2"}}, {"same", {"1"}}};

  EXPECT_THAT(changed_paths(before, after), ElementsAre("added", "changed", "removed"));
}

TEST(Snapshots, AUnitDependsOnHeadersThatItsHeadersInclude) {
  const Snapshot code = {{"src/a.cpp", {"#include \"b.hpp\""}},
                         {"src/b.hpp", {"#include \"deep/c.hpp\""}},
                         {"src/deep/c.hpp", {""}},
                         {"src/d.hpp", {""}}};

  EXPECT_THAT(inputs_of("src/a.cpp", code),
              ElementsAre(Key("src/a.cpp"), Key("src/b.hpp"), Key("src/deep/c.hpp")));
}

TEST(Snapshots, MainIsNotLinkedWithTheTests) {
  EXPECT_THAT(translation_units({{"src/main.cpp", {""}}, {"tests/a.cpp", {""}}}), ElementsAre("tests/a.cpp"));
}

class EditorLitter : public testing::TestWithParam<const char*> {};

TEST_P(EditorLitter, IsNotCode) { EXPECT_FALSE(is_code(GetParam())); }

INSTANTIATE_TEST_SUITE_P(Snapshots, EditorLitter,
                         testing::Values("src/.a.cpp.swp", "src/a.cpp~", "src/.#a.cpp", "src/#a.cpp#",
                                         "src/4913", "src/a.cpp___jb_tmp___"));

}  // namespace
}  // namespace kata
