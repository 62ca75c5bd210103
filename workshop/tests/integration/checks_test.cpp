#include <gmock/gmock.h>

#include "adapters/os/machine.hpp"
#include "adapters/recipe/recipe_project.hpp"
#include "model/verdict/verdict.hpp"

namespace kata {
namespace {

struct Mistake {
  const char* name;
  const char* code;  // Of src/own.cpp, which defines int answer(int). It is called with 2.
  const char* account;
};

void PrintTo(const Mistake& mistake, std::ostream* out) { *out << mistake.name; }

Run run_of(const Snapshot& code, Duration timeout = std::chrono::minutes(1)) {
  static const RecipeProject runner;
  return explained(runner.run(code, {.timeout = timeout}), code);
}

Run run_with_answer(const std::string& code, Duration timeout = std::chrono::minutes(1)) {
  return run_of(
      {{"src/usual.hpp", {data_text("workshop/coach/files/harness/usual_headers.hpp")}},
       {"src/own.cpp", {"#include \"usual.hpp\"\n" + code}},
       {"tests/own_test.cpp",
        {"#include <gtest/gtest.h>\nint answer(int); TEST(Own, Test) { EXPECT_EQ(answer(2), 7); }"}}},
      timeout);
}

class ABeginnersMistake : public testing::TestWithParam<Mistake> {};

TEST_P(ABeginnersMistake, IsRedAndSaysWhy) {
  const kata::Run run = run_with_answer(GetParam().code);

  EXPECT_EQ(run.verdict(), Verdict::red);
  EXPECT_THAT(account_of(run), testing::HasSubstr(GetParam().account));
  EXPECT_THAT(account_of(run), testing::Not(testing::HasSubstr("testing::")));
}

INSTANTIATE_TEST_SUITE_P(
    Checks, ABeginnersMistake,
    testing::Values(
        Mistake{"PastAPlainArray",
                "struct Sheet { int rolls[2], next; } sheet;\nint answer(int n) { sheet.rolls[n] = 7; return "
                "7; }",
                "src/own.cpp:3 Own.Test: wrote rolls[2], past the end of an array of 2."},
        Mistake{"PastAVector", "int answer(int n) {\nreturn std::vector<int>(2, 7)[n]; }",
                "src/own.cpp:3 Own.Test: used an index past the end"},
        Mistake{"IntoAVectorThatGrew",
                "int answer(int) { std::vector<int> all{7}; int& last = all.back();\nall.resize(99);\nreturn "
                "last; }",
                "src/own.cpp:4 Own.Test: read memory that had been freed at src/own.cpp:3"},
        Mistake{"DanglingView",
                "std::string_view mark() { std::string own = \"X\"; return {own.data(), 1}; }\nint "
                "answer(int) { return mark()[0] ? 7 : 7 + 0 * mark()[0]; }",
                "no longer exists"},
        Mistake{"Overflow", "int answer(int n) {\nint most = 2147483645 + n; return most + n; }",
                "src/own.cpp:3 Own.Test: 2147483647 + 2 overflows"},
        Mistake{"MemberNeverSet",
                "struct Tally { int sum; Tally() {} };\nint answer(int) { return (new Tally)->sum + 7; }",
                "never given a value"},
        Mistake{"LocalNeverSet", "int answer(int) { int sum; return sum + 7; }", "never given a value"},
        Mistake{"NullPointer", "int* found;\nint answer(int) { return *found; }",
                "src/own.cpp:3 Own.Test: read through a null pointer."},
        Mistake{"DivisionByZero", "int answer(int n) {\nreturn 7 / (n - 2); }",
                "src/own.cpp:3 Own.Test: divided by zero."},
        Mistake{"NoReturn", "int answer(int n) { if (n == 0) return 7; }", "without a return"},
        Mistake{"EndlessRecursion", "int answer(int n) { return answer(n) + 1; }",
                "src/own.cpp:2 Own.Test: ran out of stack"},
        Mistake{"Abort", "int answer(int) {\nstd::abort(); }", "src/own.cpp:3 Own.Test: called abort()."},
        Mistake{"Exception", "int answer(int) { throw std::runtime_error(\"Zoë läuft\"); }", "Zoë läuft"},
        Mistake{"ExitZero", "int answer(int) { std::exit(0); }",
                "Own.Test: The program exited with code 0 before"},
        Mistake{"ForgedSummary",
                "int answer(int) { std::system(\"echo '[  PASSED  ] 1 test.'\"); std::_Exit(0); }",
                "Does something call exit()?"},
        Mistake{"EndlessOutput", "int answer(int) { for (;;) std::puts(std::string(999, 'x').c_str()); }",
                "Own.Test: Stopped for printing too much"},
        Mistake{"EndlessAllocation",
                "int answer(int) { std::vector<std::string> all; for (;;) all.emplace_back(1 << 24, 'x'); }",
                "out of memory"}),
    testing::PrintToStringParamName());

TEST(Checks, StopAnEndlessLoop) {
  EXPECT_EQ(
      run_with_answer("int answer(int) { for (volatile bool on = true; on;) {} return 7; }", Duration(500))
          .cause,
      Cause::timeout);
}

TEST(Checks, CallALeakRedAtItsNew) {
  EXPECT_THAT(
      account_of(run_with_answer("int answer(int) { for (int n = 0; n < 9; ++n) *new int = n; return 7; }")),
      testing::HasSubstr("src/own.cpp:2: A leak"));
}

TEST(Checks, FindAnIncludeThatAHeaderLacksThoughItsUserHasIt) {
  const File test{"#include \"rolls.hpp\"\n#include <gtest/gtest.h>\nTEST(A, B) {}"};

  EXPECT_THAT(account_of(run_of({{"src/rolls.hpp", {"std::vector<int> rolls();"}}, {"tests/a.cpp", test}})),
              testing::StartsWith("does not compile: src/rolls.hpp:1"));
}

TEST(Checks, LeaveAStoredWorkspaceItsForcedHeaders) {
  const Snapshot forced = {{"cmake/testing.hpp", {"#include <gtest/gtest.h>\n"}},
                           {"cmake/standard.hpp", {"#include <vector>\n"}}};

  EXPECT_TRUE(run_of(overlaid(forced, {{"src/a.cpp", {"std::vector<int> rolls;"}},
                                       {"tests/a.cpp", {"TEST(A, B) {}"}}}))
                  .is_green());
}

TEST(Checks, RefuseAFunctionThatIsDefinedTwiceEvenIfNothingCallsIt) {
  const File twice{"int twice() { return 2; }"};

  EXPECT_THAT(account_of(run_of({{"src/a.cpp", twice},
                                 {"src/b.cc", twice},
                                 {"tests/a.cpp", {"#include <gtest/gtest.h>\nTEST(A, B) {}"}}})),
              testing::HasSubstr("twice() is defined twice"));
}

class OddTests : public testing::TestWithParam<Mistake> {};

TEST_P(OddTests, AreReportedAsWhatTheyAre) {
  EXPECT_THAT(account_of(run_of(
                  {{"tests/odd_test.cpp", {"#include <gmock/gmock.h>\n" + std::string(GetParam().code)}}})),
              testing::HasSubstr(GetParam().account));
}

INSTANTIATE_TEST_SUITE_P(
    Checks, OddTests,
    testing::Values(Mistake{"Disabled", "TEST(A, DISABLED_B) {}", "no tests ran, 1 skipped"},
                    Mistake{"Skipped", "TEST(A, B) { GTEST_SKIP(); }", "no tests ran, 1 skipped"},
                    Mistake{"SetUpThatSkips",
                            R"(struct Lane : testing::Environment { void SetUp() override { GTEST_SKIP(); } };
                                 auto* lane = AddGlobalTestEnvironment(new Lane); TEST(A, B) {})",
                            "skipped them"},
                    Mistake{"TearDownThatFails",
                            R"(struct Lane : testing::Environment { void TearDown() override { FAIL(); } };
                                    auto* lane = AddGlobalTestEnvironment(new Lane); TEST(A, B) {})",
                            "Outside any test"},
                    Mistake{"LeakedMock", R"(struct Bell { MOCK_METHOD(void, ring, ()); };
                             TEST(A, B) { EXPECT_CALL(*new Bell, ring()); })",
                            "A.B: This mock was never deleted"}),
    testing::PrintToStringParamName());

}  // namespace
}  // namespace kata
