// Speed never buys a wrong verdict. Each random edit is judged by a runner with a cache, precompiled headers
// and waiting compilers, and by one plain command that has none of them.

#include "adapters/os/machine.hpp"
#include "adapters/recipe/recipe_project.hpp"
#include "driver/laptop.hpp"
#include "driver/random_edits.hpp"

namespace kata {
namespace {

const std::vector<Slot> slots = {
    {"src/rules.hpp",
     {"#pragma once\nconstexpr int pins = 10;\n", "#pragma once\nconstexpr int pins = 11;\n",
      "#pragma once\nconstexpr int pins = std::min(10, 11);\n"}},
    {"src/game.hpp", {"#pragma once\n#include \"rules.hpp\"\n", "#pragma once\n"}},
    {"src/game.hpp",
     {"struct Game { int rolls[2]{}; int score(); };\n",
      "struct Game { long more = 1; int rolls[2]{}; int score(); };\n"}},
    {"src/game.cpp", {"#include \"game.hpp\"\n"}},
    {"src/game.cpp",
     {"int Game::score() { return rolls[1] + pins; }\n",
      "int Game::score() { int at = 2; return rolls[at] * 0 + pins; }\n", ""}},
    {"tests/rules.hpp", {"", "constexpr int pins = 12;\n"}},
    {"tests/a_test.cpp",
     {"#include \"game.hpp\"\n#include <gtest/gtest.h>\nTEST(A, Scores) { EXPECT_EQ(Game().score(), 10); }\n",
      "#include <gtest/gtest.h>\nTEST(A, Waits) { GTEST_SKIP(); }\n"}},
    {"tests/b_test.cpp",
     {"#include \"rules.hpp\"\n#include <gtest/gtest.h>\nTEST(B, Counts) { EXPECT_EQ(pins, 10); }\n",
      "#include <gtest/gtest.h>\nTEST(B, Borrows) { Game game; }\n"}},
    {"tests/b_test.cpp", {"static_assert(std::string_view(__FILE__) == \"tests/b_test.cpp\");\n"}},
};

Verdict plain_verdict_on(const Snapshot& code, const Toolchain& toolchain) {
  const TemporaryFolder folder = scratch_folder();
  write_tree(folder.path(), overlaid(code, moved_to("cmake/", toolchain.setup().harness)));
  const Arguments compiler = Arguments{toolchain.compiler()} + toolchain.setup().flags() +
                             toolchain.setup().recipe.checks + Arguments{"-fsanitize=bounds"};
  const auto builds = [&](const Arguments& arguments) {
    return execute({.arguments = compiler + arguments, .folder = folder.path()}).succeeded();
  };
  if (!builds({"-c", "src/game.cpp", "cmake/checks.cpp"}) ||
      !builds(Arguments{"tests/a_test.cpp", "tests/b_test.cpp", "game.o", "checks.o", "-lgtest_main",
                        "-lgtest", "-pthread"} +
              googletest_folder_flags()))
    return Verdict::amber;
  const FixedAddresses fixed;
  return execute({.arguments = {folder.path() / "a.out"}, .unset = {"GTEST_"}}).succeeded() ? Verdict::green
                                                                                            : Verdict::red;
}

// The spare compilers are this process's own, and each waits in a scratch folder.
int spare_compilers() {
  const Outcome listed = execute({.arguments = {"ps", "-A", "-ww", "-o", "ppid=,args="}});
  const Strings lines = lines_of(listed.out);
  return static_cast<int>(std::count_if(lines.begin(), lines.end(), [](const auto& line) {
    return trimmed(line).starts_with(std::to_string(getpid()) + " ") && contains(line, "spare.cpp.in");
  }));
}

TEST(TheFastPath, AgreesWithAPlainBuildAfterRandomEdits) {
  RandomEdits edits(slots, 7);
  const RecipeProject runner;

  std::map<std::string, Verdict> plain_verdicts;
  std::set<Verdict> met;
  for (int edit = 0; edit < RandomEdits::count_or(24); ++edit) {
    runner.look_ahead(edits.code(), [] { return false; });
    edits.make_one();
    const Snapshot code = edits.code();

    if (!plain_verdicts.contains(fingerprint(code)))
      plain_verdicts[fingerprint(code)] = plain_verdict_on(code, *runner.toolchain_for(code));
    const kata::Run run = runner.run(code);
    ASSERT_EQ(name_of(run.verdict()), name_of(plain_verdicts.at(fingerprint(code))))
        << testing::PrintToString(edits.choices()) << account_of(run);
    met.insert(run.verdict());
  }
  EXPECT_EQ(met.size(), 3U);
}

TEST(TheFastPath, PlacesFailuresAsANewCompilerDoes) {
  const std::string is_new = "// " + scratch_folder().path().string();
  const RecipeProject runner;
  for (const std::string body : {"half a thought", "FAIL();", "int* gone = new int; delete gone; *gone = 1;",
                                 "int r[2]; int at = 2; r[at] = 1;"}) {
    const Snapshot code = {
        {"tests/a_test.cpp",
         {joined({"#include <gtest/gtest.h>  " + is_new, "TEST(A, B) {", body, "}"}, "\n")}}};
    runner.look_ahead(code, [] { return false; });

    const int waiting = spare_compilers();

    const Failure failure = runner.run(code).failures.at(0);

    EXPECT_EQ(place_of(failure), "tests/a_test.cpp:3") << body;
    EXPECT_THAT(failure.in_full, Not(HasSubstr("spare")));
    EXPECT_EQ(spare_compilers(), waiting - 1) << "A spare compiler must have done the work";
  }
}

TEST(TheFastPath, LinksWhateverAPrecompiledStandardHeaderLeavesOut) {
  const Snapshot code = {
      {"src/a.cpp",
       {"#include <algorithm>\n#include <map>\n#include <numeric>\n#include <span>\n#include "
        "<sstream>\n#include <string>\n#include <vector>\n"
        "std::string sum() {\n  std::vector<int> all{2, 1};\n  std::sort(all.begin(), all.end());\n"
        "  return std::to_string(std::accumulate(all.begin(), all.end(), 0)) + "
        "std::stringstream(\"!\").str();\n}\n"}},
      {"tests/a_test.cpp",
       {"#include <gtest/gtest.h>\nstd::string sum();\nTEST(A, B) { EXPECT_EQ(sum(), \"3!\"); }\n"}}};

  EXPECT_EQ(account_of(RecipeProject().run(code)), "1 passed");
}

}  // namespace
}  // namespace kata
