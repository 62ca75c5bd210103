#include "model/files/layout.hpp"
#include "model/files/snapshot.hpp"
#include "model/source/source.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

const Strings endings = {".cpp", ".cc"};

TEST(Snapshots, DifferInAddedChangedAndRemovedFiles) {
  const Snapshot before = {{"changed", {"1"}}, {"removed", {"1"}}, {"same", {"1"}}};
  const Snapshot after = {{"added", {"1"}}, {"changed", {"2"}}, {"same", {"1"}}};

  EXPECT_EQ(changed_paths(before, after), (Paths{"added", "changed", "removed"}));
}

TEST(Snapshots, TextThatMovesFromOneFileToTheNextChangesTheFingerprint) {
  EXPECT_NE(fingerprint({{"a", {"12"}}, {"b", {""}}}), fingerprint({{"a", {"1"}}, {"b", {"2"}}}));
}

TEST(Digest, IsXxh64OnEveryMachine) { EXPECT_EQ(digest(""), "ef46db3751d8e999"); }

TEST(Code, IsTheSameWhateverLiesBesideIt) {
  const Layout layout = Layout::of_an_exercise();

  EXPECT_EQ(layout.code_fingerprint({{"src/a.cpp", {"1"}}, {"notes.txt", {"2"}}, {"src/.a.cpp.swp", {"3"}}}),
            layout.code_fingerprint({{"src/a.cpp", {"1"}}}));
}

TEST(Code, IsBuiltFromEachEndingButWithoutThePairsMain) {
  EXPECT_EQ(translation_units(
                {{"src/main.cpp", {}}, {"src/a.cc", {}}, {"src/a.hpp", {}}, {"tests/a.cpp", {}}}, endings),
            (Paths{"src/a.cc", "tests/a.cpp"}));
}

TEST(Code, ThatCannotBeReadIsNeverPassedOver) {
  EXPECT_EQ(file_passed_over({{"tests/a.cpp", {"", File::Kind::unreadable}}}, endings).value().file,
            "tests/a.cpp");
}

TEST(Code, MayHaveTestsInAHeaderThatIsIncluded) {
  EXPECT_FALSE(file_passed_over({{"tests/a.hpp", {"TEST(A, B) {}"}}, {"tests/a.cpp", {"#include \"a.hpp\""}}},
                                endings));
}

class MisplacedTests : public testing::TestWithParam<const char*> {};

TEST_P(MisplacedTests, ArePointedOut) {
  EXPECT_THAT(file_passed_over({{GetParam(), {"TEST(A, B) { FAIL(); }"}}}, endings).value().message,
              HasSubstr("would never run"));
}

INSTANTIATE_TEST_SUITE_P(Code, MisplacedTests,
                         testing::Values("tests/a_test.hpp", "tests/a_test.CPP", "tests/a_test.cpp.txt",
                                         "test/a_test.cpp", "a_test.cpp"));

class EditorLitter : public testing::TestWithParam<const char*> {};

TEST_P(EditorLitter, IsKnownAsSuch) { EXPECT_TRUE(is_editor_litter(GetParam())); }

INSTANTIATE_TEST_SUITE_P(Code, EditorLitter,
                         testing::Values("src/.a.cpp.swp", "src/a.cpp~", "src/.#a.cpp", "src/#a.cpp#",
                                         "src/4913", "src/a.cpp___jb_tmp___"));

TEST(AFileOfCode, ThatIsTooLargeIsNotPassedOverInSilence) {
  const Snapshot code = {{"src/table.hpp", {"", File::Kind::too_large}}};

  EXPECT_THAT(file_passed_over(code, {".cpp"}).value().message, HasSubstr("over 8 MiB"));
}

}  // namespace
}  // namespace kata
