#include "model/files/layout.hpp"

#include "model/files/snapshot.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

const Layout adopted = Layout::of_an_adopted_folder({});

Paths production_among(const Paths& paths) {
  Snapshot files;
  for (const auto& path : paths) files[path] = {};
  return paths_of(adopted.production_code(files));
}

TEST(Layout, AnExercisesProductionCodeIsSrc) {
  const Snapshot files = {{"src/test_double.cpp", {}}, {"given/rules.cpp", {}}, {"tests/a.cpp", {}}};

  EXPECT_THAT(paths_of(Layout::of_an_exercise().production_code(files)), ElementsAre("src/test_double.cpp"));
}

TEST(Layout, TestsAreKnownByAWordInTheirPaths) {
  EXPECT_THAT(production_among({"test/a.cc", "ShopUnitTests.cc", "test_shop.py", "shop.spec.js",
                                "contest.cpp", "latest.h"}),
              ElementsAre("contest.cpp", "latest.h"));
}

TEST(Layout, BuildFilesLibrariesAndApprovedOutputAreNoProductionCode) {
  EXPECT_THAT(production_among({"CMakeLists.txt", "Makefile", "README.md", "third_party/json.hpp",
                                "catch.hpp", "Daily.approved.txt", "lib/shop.cc"}),
              ElementsAre("lib/shop.cc"));
}

TEST(Layout, AFileThatHoldsItsOwnTestsIsATest) {
  const Snapshot files = {{"shop.cpp", {"#include <doctest/doctest.h>\n"}}};

  EXPECT_THAT(adopted.production_code(files), IsEmpty());
}

TEST(Layout, AllOfAnAdoptedFolderIsItsCode) {
  const Snapshot before = {{"shop.cc", {"old"}}};

  EXPECT_NE(adopted.code_fingerprint(before),
            adopted.code_fingerprint(overlaid(before, {{"shop.cc", {"new"}}})));
}

TEST(Layout, AnyTitleGivesAName) {
  EXPECT_EQ(as_exercise_name("Gilded Rose (C++)"), "Gilded-Rose-C");
  EXPECT_EQ(as_exercise_name("++"), "kata");
}

class TheCommandsScript : public testing::TestWithParam<Strings> {};

TEST_P(TheCommandsScript, IsNoProductionCode) {
  const Snapshot files = {{"check", {"#!/bin/sh\n"}}, {"shop.py", {}}};

  EXPECT_THAT(paths_of(Layout::of_an_adopted_folder(GetParam()).production_code(files)),
              ElementsAre("shop.py"));
}

INSTANTIATE_TEST_SUITE_P(Layout, TheCommandsScript,
                         testing::Values(Strings{"./check"}, Strings{"sh", "-e", "check", "shop.py"},
                                         Strings{"sh", "-c", "make && ./check; true"}));

TEST(SourceOfTheKata, IsCodeAndTheTestListAndNothingThatOnlyLiesBesideThem) {
  const Layout exercise = Layout::of_an_exercise();
  const Layout adopted = Layout::of_an_adopted_folder({});

  for (const char* path : {"src/a.cpp", "tests/test_list.md", "kata.toml"})
    EXPECT_TRUE(exercise.is_source_of_the_kata(path)) << path;
  for (const char* path : {"shop.py", "test/CMakeLists.txt"})
    EXPECT_TRUE(adopted.is_source_of_the_kata(path)) << path;
  for (const char* path : {".env", "src/id_key", "notes.md", "config.ini", ".keys/a.py"})
    EXPECT_FALSE(adopted.is_source_of_the_kata(path)) << path;
  EXPECT_FALSE(exercise.is_source_of_the_kata("deploy.sh"));
}

TEST(TheLimitOfSize, LeavesOutWhatIsTooLargeAloneOrTogether) {
  constexpr std::size_t mib = 1 << 20;

  EXPECT_THAT(files_past_the_limit({{"a.cpp", mib}, {"dump", 9 * mib}}), ElementsAre("dump"));
  EXPECT_THAT(files_past_the_limit({{"a.cpp", 7 * mib}, {"b", 7 * mib}, {"c", 7 * mib}}), ElementsAre("c"));
}

}  // namespace
}  // namespace kata
