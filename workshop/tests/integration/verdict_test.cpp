#include <future>

#include "adapters/os/machine.hpp"
#include "driver/laptop.hpp"
#include "driver/window.hpp"

namespace kata {
namespace {

class Verdicts : public Alone {};

TEST_F(Verdicts, AnErrorInATemplateIsShortAndInThePairsCode) {
  ann.adds_test("EXPECT_EQ(std::string(), 1);");

  const Answer answer = ann.kata({"test"});

  EXPECT_THAT(answer, Exits(1, "tests/added_test.cpp:2"));
  EXPECT_LT(lines_of(answer.out).size(), 10U);
}

TEST_F(Verdicts, NeedNoNewPreparationWhenOnlyCMakesScriptsDiffer) {
  ann.does({"test"});
  ann.writes("cmake/workspace.cmake", ann.reads("cmake/workspace.cmake") + "# " + ann.home().string() + "\n");

  EXPECT_THAT(ann.kata({"test"}).err, Not(HasSubstr("Preparing")));
}

TEST_F(Verdicts, AWarningIsShownButIsNoError) {
  ann.adds_test("int unused = 0;");

  EXPECT_THAT(ann.kata({"test"}), Exits(0, "warning: tests/added_test.cpp:2"));
}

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

TEST_F(Verdicts, TwoTestsOfOneNameAreSaidInPlainWords) {
  ann.writes("tests/a_test.cpp", "#include <gtest/gtest.h>\n#include <gtest/gtest.h>\nTEST(Same, Name) {}");
  ann.writes("tests/b_test.cpp", "#include <gtest/gtest.h>\n#include <gtest/gtest.h>\nTEST(Same, Name) { }");

  EXPECT_THAT(ann.kata({"test"}), AllOf(Exits(1, "a test called Same_Name"), Exits(1, "tests/b_test.cpp"),
                                        Exits(1, "Rename one")));
}

TEST_F(Verdicts, AChangedHeaderIsNoticedWhateverItsTimestamp) {
  ann.writes("src/answer.hpp", "inline int answer = 1;");
  ann.writes("tests/a_test.cpp",
             "#include \"answer.hpp\"\n#include <gtest/gtest.h>\nTEST(A, B) { EXPECT_EQ(answer, 1); }");
  const auto saved = last_write_time(ann.workspace() / "src/answer.hpp");
  ann.does({"test"});

  ann.writes("src/answer.hpp", "inline int answer = 2;");
  last_write_time(ann.workspace() / "src/answer.hpp", saved);

  EXPECT_EQ(ann.verdict()["verdict"], "red");
}

TEST_F(Verdicts, TwoRunsAtOnceBothCount) {
  // The first to arrive waits for the second, and then fails. So the runs overlap, and neither is a repeat.
  ann.writes("tests/meeting_test.cpp", R"(#include <filesystem>
#include <filesystem>
#include <gtest/gtest.h>
TEST(Runs, Meet) {
  const std::filesystem::path home = std::getenv("HOME");
  if (!create_directory(home / "first")) return void(create_directory(home / "second"));
  while (!exists(home / "second")) {}
  FAIL();
})");
  auto other = std::async(std::launch::async, [&] { return ann.kata({"test", "--timeout", "60"}); });

  ann.kata({"test", "--timeout", "60"});
  other.wait();

  EXPECT_THAT(ann.does({"log"}), AllOf(HasSubstr("green"), HasSubstr("1 failed")));
  EXPECT_THAT(ann.runs({"git", "fsck"}), Succeeds());
}

TEST_F(Verdicts, GccGivesThemToo) {
#ifdef _LIBCPP_VERSION
  GTEST_SKIP() << "g++ cannot link a GoogleTest that is built for libc++";
#endif
  ann.sets("KATA_CXX", "g++");

  EXPECT_THAT(ann.kata({"test"}), Exits(0, "GREEN"));
}

TEST_F(Verdicts, FollowAHeaderOutsideTheCodeFolders) {
  ann.writes("tests/a_test.cpp",
             "#define LIMITS \"../include/limits.hpp\"\n#include LIMITS\n#include <gtest/gtest.h>\nTEST(A, "
             "B) { EXPECT_EQ(limit, 7); }");
  ann.writes("include/limits.hpp", "int limit = 7;");
  ann.does({"test"});

  ann.writes("include/limits.hpp", "int limit = 8;");

  EXPECT_EQ(ann.verdict()["verdict"], "red");
}

TEST_F(Verdicts, AreNotGivenWhenTheTestsAreKilledFromOutside) {
  ann.writes("src/attempt.hpp", "// an attempt");
  ann.adds_test(R"(std::system("kill -9 $PPID");)");

  EXPECT_THAT(ann.kata({"test", "--tcr"}), Exits(2, "lack of memory"));
  EXPECT_THAT(ann.does({"log"}), HasSubstr("No runs yet"));
  EXPECT_EQ(ann.reads("src/attempt.hpp"), "// an attempt");
}

TEST_F(Verdicts, AreNoTimeoutWhenTheLaptopSleptThroughTheRun) {
  ann.adds_test(
      R"(std::system("kata=$(ps -o ppid= -p $PPID); kill -STOP $kata; sleep 3; kill -CONT $kata; sleep 0.2");)");

  EXPECT_EQ(ann.verdict({"--timeout", "2"})["verdict"], "green");
}

TEST_F(Verdicts, ComeWithoutTheChecksWhereThoseCannotRunAndSaySo) {
  std::string compiler = environment("KATA_CXX");
  if (compiler.empty()) compiler = find_program("clang++") ? "clang++" : "g++";
  ann.writes_script(
      ann.home() / "old++",
      "case $* in *-fsanitize*) echo no sanitizers >&2; exit 1;; esac; exec " + compiler + R"( "$@")");
  ann.sets("KATA_CXX", ann.home() / "old++");

  EXPECT_THAT(ann.kata({"test"}), AllOf(Exits(0, "GREEN"), Exits(0, "memory checks cannot run here")));
}

TEST_F(Verdicts, ComeFromAnyFolderOfTheWorkspace) {
  ann.moves_to(ann.workspace() / "src");

  EXPECT_THAT(ann.kata({"test"}), Succeeds());
}

TEST_F(Verdicts, FollowAHeaderBehindASystemHeader) {
  ann.writes("src/outer.hpp", "#pragma GCC system_header\n#include \"inner.hpp\"\n");
  ann.writes("src/inner.hpp", "constexpr int limit = 7;");
  ann.writes("tests/a_test.cpp",
             "#include \"outer.hpp\"\n#include <gtest/gtest.h>\nTEST(A, B) { EXPECT_EQ(limit, 7); }");
  ann.does({"test"});

  ann.writes("src/inner.hpp", "constexpr int limit = 8;");

  EXPECT_EQ(ann.verdict()["verdict"], "red");
}

TEST_F(Verdicts, FollowANewHeaderThatHidesOneOfTheSystem) {
  ann.does({"test"});

  ann.writes("src/time.h", "#error this is found first");

  EXPECT_EQ(ann.verdict()["verdict"], "amber");
}

TEST_F(Verdicts, ComeAfterAnEditOfAHeaderOutsideTheWorkspace) {
  ann.writes("../limit.hpp", "constexpr int limit = 7;");
  ann.writes("tests/a_test.cpp", "#include \"" + (ann.home() / "limit.hpp").string() +
                                     "\"\n#include <gtest/gtest.h>\nTEST(A, B) { EXPECT_EQ(limit, 7); }");
  Window watch(ann, {"watch"});
  ASSERT_TRUE(watch.shows("GREEN"));

  ann.writes("../limit.hpp", "constexpr int limit = 8;");

  EXPECT_TRUE(watch.shows("RED"));
}

}  // namespace
}  // namespace kata
