#include "driver/own_project.hpp"

namespace kata {
namespace {

class AnAdoptedProject : public OwnProject {
 protected:
  // A dependency in place of one on the web. Returns the lines that fetch it.
  std::string fetching_the_tax(const std::string& more = "") const {
    write_tree(web, {{"CMakeLists.txt", {"target_include_directories(shop PUBLIC .)\n"}},
                     {"tax.h", {"#define TAX 0\n"}}});
    return "include(FetchContent)\nFetchContent_Declare(tax URL " + web.string() + more +
           ")\nFetchContent_MakeAvailable(tax)\n";
  }

  void tests_that_the_tax_is_zero(const std::string& cmake) const {
    ann.writes("test/shop_test.cc", "#include <tax.h>\nint main() { return TAX; }\n");
    builds_with(cmake + program("") + "enable_testing()\nadd_test(NAME tax COMMAND shop_test)\n");
  }

  fs::path web = ann.home() / "web";
};

TEST_F(AnAdoptedProject, IsNeverGreenWithoutAFinishedTest) {
  adopts();
  ASSERT_EQ(verdict(), "green passed");

  has_tests("TEST(Shop, Leaves) { exit(0); }\n");
  EXPECT_EQ(verdict(), "red crashed test/shop_test.cc:3 Shop.Leaves");
  has_tests("TEST(Shop, Waits) { GTEST_SKIP(); }\n");
  EXPECT_EQ(verdict(), "amber no-tests");
  has_tests("TEST(Shop, Sells) { half a thought }\n");
  EXPECT_EQ(verdict(), "amber compile-error test/shop_test.cc:3");
  has_tests("int lost();\nTEST(Shop, Sells) { lost(); }\n");
  EXPECT_THAT(ann.kata({"test"}), Exits(1, "lost() is declared but not defined"));
  builds_with("add_executable(shop_test gone.cc)\n");
  EXPECT_EQ(verdict(), "amber compile-error CMakeLists.txt:5");
}

TEST_F(AnAdoptedProject, SeesAnEditWithAnOldDateInAHeaderThatWasPrecompiled) {
  ann.writes("lib/shop.h", "#pragma once\ninline int usual() { return 3; }\n");
  const std::string test =
      "#include \"shop.h\"\n#include <gtest/gtest.h>\nTEST(Shop, Asks) { EXPECT_EQ(usual(), 3); }\n";
  ann.writes("test/shop_test.cc", test);
  adopts();
  ASSERT_EQ(verdict(), "green passed");
  ann.writes("test/shop_test.cc", test + "// Compiled with the header now.\n");
  ASSERT_EQ(verdict(), "green passed");

  ann.edits("lib/shop.h", "3", "4");
  ann.runs({"touch", "-t", "200001010000", "lib/shop.h"});

  EXPECT_EQ(verdict(), "red failed test/shop_test.cc:3 Shop.Asks");
}

class AProjectBuiltWithClang : public AnAdoptedProject {
 protected:
  void SetUp() override {
    if (!environment("KATA_CXX").empty() || !find_program("clang++")) GTEST_SKIP();
  }

  // The first build makes the precompiled header, and the second uses it.
  std::string verdict_of_an_edit_with_a_clang_that(const std::string& first_does) {
    ann.writes_script(ann.home() / "new++", first_does + R"(; exec clang++ "$@")");
    ann.sets("CXX", ann.home() / "new++");
    adopts();
    verdict();
    has_tests("TEST(Shop, IsCompiledWithItsPrecompiledHeader) { EXPECT_EQ(1, 1); }\n");
    return verdict();
  }
};

TEST_F(AProjectBuiltWithClang, GetsNoFlagThatOnlyGccKnows) {
  const std::string logs_the_headers_flags =
      R"(for word; do case $word in @*.deps) cat "${word#@}" >>"$HOME/flags";; esac; done)";

  verdict_of_an_edit_with_a_clang_that(logs_the_headers_flags);

  EXPECT_EQ(read_text(ann.home() / "flags"), "");
}

TEST_F(AProjectBuiltWithClang, IsCompiledThePlainWayIfThePrecompiledHeaderIsRefused) {
  EXPECT_EQ(verdict_of_an_edit_with_a_clang_that("case $* in *.deps*) exit 1;; esac"), "green passed");
}

TEST_F(AProjectBuiltWithClang, HasNoWarningFromALinkerThatTheCoachChose) {
  ann.sets("CXX", "clang++");
  adopts();

  EXPECT_THAT(ann.kata({"test"}), testing::AllOf(Exits(0, "GREEN"), testing::Not(Exits(0, "warning"))));
}

TEST_F(AnAdoptedProject, HasTheChecksUntilItTurnsThemOff) {
  has_tests("TEST(Shop, Overruns) {\n  int* shelf = new int[3];\n  shelf[3] = 1;\n}\n");
  adopts();
  EXPECT_EQ(verdict(), "red crashed test/shop_test.cc:5 Shop.Overruns");

  ann.edits("kata.toml", "checks = true", "checks = false");

  EXPECT_THAT(ann.kata({"test"}), Exits(0, "turns the memory checks off"));
}

TEST_F(AnAdoptedProject, KeepsDiscoveredTestsApart) {
  builds_with("find_package(GTest REQUIRED)\n" + program("GTest::gtest_main") +
              "enable_testing()\ninclude(GoogleTest)\ngtest_discover_tests(shop_test)\n");
  has_tests(
      "int sold = 0;\nTEST(Shop, One) { EXPECT_EQ(++sold, 1); }\nTEST(Shop, Two) { EXPECT_EQ(++sold, 1); "
      "}\n");
  adopts();

  EXPECT_EQ(ann.verdict()["passed"], 2);
  EXPECT_EQ(ann.verdict({"--only", "Two"})["passed"], 1);
}

TEST_F(AnAdoptedProject, IsRedWhenATestFailsAsABuildStep) {
  builds_with("find_package(GTest REQUIRED)\n" + program("GTest::gtest_main") +
              "add_custom_command(TARGET shop_test POST_BUILD COMMAND shop_test)\n");
  adopts();
  ASSERT_EQ(verdict(), "green passed");

  breaks_the_price();

  EXPECT_EQ(verdict(), "red failed test/shop_test.cc:4 Shop.Sells");
}

TEST_F(AnAdoptedProject, LeavesOtherTestsToCTest) {
  ann.writes("test/plain.cc",
             "#include <cstdio>\n#include \"shop.h\"\nint main() { std::puts(\"so much\"); return price(2) - "
             "6; }\n");
  builds_with(
      "set(CMAKE_CXX_STANDARD 11)\nadd_executable(plain test/plain.cc)\ntarget_link_libraries(plain "
      "shop)\nenable_testing()\n"
      "add_test(NAME prices COMMAND plain)\nadd_test(NAME refuses COMMAND "
      "false)\nset_tests_properties(refuses PROPERTIES WILL_FAIL ON)\n");
  adopts();
  ASSERT_EQ(ann.verdict()["passed"], 2);

  breaks_the_price();

  EXPECT_THAT(ann.kata({"test"}), AllOf(Exits(1, "prices"), Exits(1, "so much")));
}

TEST_F(AnAdoptedProject, ReadsDoctest) {
  builds_with(program("") +
              "target_compile_definitions(shop_test PRIVATE DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN)\n");
  has_tests("TEST_CASE(\"sells two\") {\n  CHECK(price(2) == 6);\n}\n", "doctest/doctest.h");
  adopts();
  ASSERT_EQ(verdict(), "green passed");

  breaks_the_price();

  EXPECT_EQ(verdict(), "red failed test/shop_test.cc:4 sells two");
}

TEST_F(AnAdoptedProject, ReadsCatch2) {
#ifdef _LIBCPP_VERSION
  GTEST_SKIP() << "the packages of Catch2 are built for libstdc++";
#endif
  builds_with("find_package(Catch2 REQUIRED)\n" + program("Catch2::Catch2WithMain"));
  ann.writes(
      "test/shop_test.cc",
      "#if __has_include(<catch2/catch_test_macros.hpp>)\n#include <catch2/catch_test_macros.hpp>\n#else\n"
      "#include <catch2/catch.hpp>\n#endif\n#include \"shop.h\"\nTEST_CASE(\"sells two\") { REQUIRE(price(2) "
      "== 6); }\n");
  adopts();
  ASSERT_EQ(verdict(), "green passed");

  breaks_the_price();

  EXPECT_EQ(verdict(), "red failed test/shop_test.cc:7 sells two");
}

TEST_F(AnAdoptedProject, IsMeasured) {
  ann.writes("lib/shop.cc", ann.reads("lib/shop.cc") + "int unused() {\n  return 1;\n}\n");
  adopts();

  EXPECT_EQ(ann.asks("coverage")["uncovered"][0]["file"], "lib/shop.cc");
  EXPECT_EQ(ann.asks("complexity")["starter"]["complexity"], 2);
  EXPECT_EQ(ann.asks("mutate")["missed"][0]["file"], "lib/shop.cc");
  EXPECT_THAT(ann.kata({"step"}), Exits(1, "no steps"));
}

TEST_F(AnAdoptedProject, ShowsAndApprovesWhatATestReceived) {
  ann.writes("test/Shop.Bill.approved.txt", "5\n");
  has_tests(R"(#include <fstream>
TEST(Shop, Bill) {
  const std::string base = std::string(__FILE__).substr(0, std::string(__FILE__).rfind('/')) + "/Shop.Bill.";
  int approved = 0;
  std::ifstream(base + "approved.txt") >> approved;
  if (approved != price(2)) std::ofstream(base + "received.txt") << price(2) << "\n";
  EXPECT_EQ(approved, price(2));
})");
  adopts();
  EXPECT_THAT(ann.kata({"test"}), Exits(1, "- 5\n  + 6"));

  EXPECT_EQ(ann.asks("approve")["approved"], Json::array({"test/Shop.Bill.approved.txt"}));

  EXPECT_EQ(verdict(), "green passed");
}

TEST_F(AnAdoptedProject, DownloadsOnceAndAgainWhenFresh) {
  tests_that_the_tax_is_zero(fetching_the_tax());
  adopts();
  write_file(web / "tax.h", {"#define TAX 1\n"});

  EXPECT_EQ(ann.verdict()["verdict"], "green");
  EXPECT_EQ(ann.verdict({"--fresh"})["verdict"], "red");

  remove_all(web);
  EXPECT_EQ(ann.verdict({"--fresh"})["verdict"], "red");
}

TEST_F(AnAdoptedProject, PatchesOnlyItsOwnCopyOfADownload) {
  ann.writes("high.h", "#define TAX 1\n");
  tests_that_the_tax_is_zero(fetching_the_tax(" PATCH_COMMAND cp ${CMAKE_SOURCE_DIR}/high.h tax.h"));
  adopts();
  ASSERT_EQ(ann.verdict()["verdict"], "red");

  tests_that_the_tax_is_zero(fetching_the_tax());
  remove_all(web);

  EXPECT_EQ(ann.verdict()["verdict"], "green");
}

TEST_F(AnAdoptedProject, ReadsAndWritesOnlyCopiesOfWhatIsIgnoredOrBesideIt) {
  write_file(ann.home() / "common/tax.h", {"#include <own.h>\n"});
  ann.writes(".gitignore", "local/\n");
  ann.writes("local/own.h", "#define TAX 0\n");
  tests_that_the_tax_is_zero(
      "include_directories(../common local)\nfile(APPEND local/own.h //)\nfile(APPEND ../common/tax.h //)\n");
  adopts();

  EXPECT_EQ(ann.verdict()["verdict"], "green");
  EXPECT_EQ(ann.reads("local/own.h") + ann.reads("../common/tax.h"), "#define TAX 0\n#include <own.h>\n");
}

TEST_F(AnAdoptedProject, SeesANewHeaderThatHidesAPrecompiledOne) {
  const std::string test = "#include <cfenv>\n#include <gtest/gtest.h>\nTEST(Shop, Opens) {}\n";
  ann.writes("test/shop_test.cc", test);
  adopts();
  ASSERT_EQ(verdict(), "green passed");

  ann.writes("lib/cfenv", "#warning hidden\n#define TestBody 1\n");

  EXPECT_EQ(ann.verdict()["verdict"], "amber");
}

}  // namespace
}  // namespace kata
