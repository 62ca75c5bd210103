#include <future>

#include "driver/laptop.hpp"

namespace kata {
namespace {

class Verdicts : public Alone {};

TEST_F(Verdicts, AStarterIsGreen) { EXPECT_THAT(ann.kata({"test"}), Exits(0, "GREEN  1 passed")); }

TEST_F(Verdicts, AFailureHasItsPlaceAndBothValues) {
  ann.adds_test("EXPECT_EQ(6 * 7, 41);");

  EXPECT_THAT(ann.kata({"test"}),
              AllOf(Exits(1, "tests/added_test.cpp:2"), Exits(1, "Which is: 42"), Exits(1, "41")));
}

TEST_F(Verdicts, AnErrorInATemplateIsShortAndInThePairsCode) {
  ann.adds_test("EXPECT_EQ(std::string(), 1);");

  const Answer answer = ann.kata({"test"});

  EXPECT_THAT(answer, Exits(1, "tests/added_test.cpp:2"));
  EXPECT_LT(lines_of(answer.out).size(), 10U);
}

TEST_F(Verdicts, AWarningIsShownButIsNoError) {
  ann.adds_test("int unused = 0;");

  EXPECT_THAT(ann.kata({"test"}), Exits(0, "warning: tests/added_test.cpp:2"));
}

struct Trap {
  const char* name;
  const char* test;
  const char* cause;
};

void PrintTo(const Trap& trap, std::ostream* out) { *out << trap.name; }

class FalseGreen : public Alone, public testing::WithParamInterface<Trap> {};

TEST_P(FalseGreen, IsRedAndNamesTheTest) {
  ann.adds_test(GetParam().test);

  const Json verdict =
      ann.verdict({"--timeout", GetParam().name == std::string("EndlessLoop") ? "0.5" : "60"});

  EXPECT_EQ(verdict["verdict"], "red");
  EXPECT_EQ(verdict["cause"], GetParam().cause);
  EXPECT_EQ(verdict["failures"][0]["test"], "Added.Test");
}

INSTANTIATE_TEST_SUITE_P(
    Verdicts, FalseGreen,
    testing::Values(Trap{"ExitZero", "std::exit(0);", "crashed"}, Trap{"Crash", "std::abort();", "crashed"},
                    Trap{"Exception", "throw std::runtime_error(\"no\");", "failed"},
                    Trap{"PastTheEnd", "std::vector<int> one(1); EXPECT_EQ(one[1], one[1]);", "crashed"},
                    Trap{"EndlessLoop", "for (volatile bool on = true; on;) {}", "timeout"},
                    Trap{"EndlessOutput", "while (std::puts(std::string(999, 'x').c_str())) {}", "timeout"},
                    Trap{"EndlessAllocation",
                         "std::vector<std::string> all; for (;;) all.emplace_back().reserve(1 << 24);",
                         "failed"},
                    Trap{"ForgedSummary", "std::puts(\"[  PASSED  ] 2 tests.\"); std::_Exit(0);", "crashed"}),
    testing::PrintToStringParamName());

class NothingRan : public Alone, public testing::WithParamInterface<const char*> {};

TEST_P(NothingRan, IsAmber) {
  ann.writes("tests/bowling_game_test.cpp", GetParam());

  EXPECT_EQ(ann.verdict()["cause"], "no-tests");
}

INSTANTIATE_TEST_SUITE_P(Verdicts, NothingRan,
                         testing::Values("", "TEST(A, DISABLED_B) {}", "TEST(A, B) { GTEST_SKIP(); }"));

TEST_F(Verdicts, AnInheritedFilterHidesNoFailure) {
  ann.adds_test("FAIL();");
  ann.sets("GTEST_FILTER", "Bowling*");

  EXPECT_EQ(ann.verdict()["verdict"], "red");
}

TEST_F(Verdicts, APairsMainDoesNotReplaceTheTests) {
  ann.adds_test("FAIL();");
  ann.writes("src/main.cpp", "int main() {}");

  EXPECT_EQ(ann.verdict()["cause"], "failed");
}

class MisplacedTests : public Alone, public testing::WithParamInterface<const char*> {};

TEST_P(MisplacedTests, ArePointedOut) {
  ann.writes(GetParam(), "TEST(A, B) { FAIL(); }");

  EXPECT_THAT(ann.kata({"test"}), AllOf(Exits(1, "would never run"), Exits(1, GetParam())));
}

INSTANTIATE_TEST_SUITE_P(Verdicts, MisplacedTests,
                         testing::Values("tests/a_test.cc", "tests/a_test.hpp", "tests/a_test.cpp.txt",
                                         "test/a_test.cpp", "a_test.cpp"));

TEST_F(Verdicts, TwoTestsOfOneNameAreSaidInPlainWords) {
  ann.writes("tests/a_test.cpp", "TEST(Same, Name) {}");
  ann.writes("tests/b_test.cpp", "TEST(Same, Name) { }");

  EXPECT_THAT(ann.kata({"test"}), Exits(1, "Same_Name: rename one"));
}

TEST_F(Verdicts, AChangedHeaderIsNoticedWhateverItsTimestamp) {
  ann.writes("src/answer.hpp", "inline int answer = 1;");
  ann.writes("tests/a_test.cpp", "#include \"answer.hpp\"\nTEST(A, B) { EXPECT_EQ(answer, 1); }");
  const auto saved = last_write_time(ann.workspace() / "src/answer.hpp");
  ann.does({"test"});

  ann.writes("src/answer.hpp", "inline int answer = 2;");
  last_write_time(ann.workspace() / "src/answer.hpp", saved);

  EXPECT_EQ(ann.verdict()["verdict"], "red");
}

TEST_F(Verdicts, AFunctionWithoutABodyIsSaidInPlainWords) {
  ann.writes("tests/a_test.cpp", "int missing();\nTEST(A, B) { missing(); }");

  EXPECT_THAT(ann.kata({"test"}), Exits(1, "missing() is declared but not defined"));
}

TEST_F(Verdicts, TwoRunsAtOnceBothCount) {
  auto other = std::async(std::launch::async, [&] { return ann.kata({"test"}); });

  EXPECT_THAT(ann.kata({"test"}), Succeeds());
  EXPECT_THAT(other.get(), Succeeds());
  EXPECT_THAT(ann.runs({"git", "fsck"}), Succeeds());
}

TEST_F(Verdicts, GccGivesThemToo) {
  ann.sets("KATA_CXX", "g++");

  EXPECT_THAT(ann.kata({"test"}), Exits(0, "GREEN"));
}

TEST_F(Verdicts, ComeFromAnyFolderOfTheWorkspace) {
  ann.moves_to(ann.workspace() / "src");

  EXPECT_THAT(ann.kata({"test"}), Succeeds());
}

}  // namespace
}  // namespace kata
