#include <gmock/gmock.h>
#include "model/source/source.hpp"
#include "unit/vocabulary.hpp"

namespace kata {
namespace {

Strings names_and_lines_in(const std::string& path, const std::string& text, const TestNames& known = {}) {
  Strings found;
  for (const auto& [name, line, macro, begin, end] : tests_written_in(path, text, known))
    found.push_back(name + ":" + std::to_string(line));
  return found;
}

TEST(WrittenTests, AreFoundInEachFrameworkButNotInAComment) {
  EXPECT_THAT(
      names_and_lines_in(
          "a.cpp", "TEST_F(Game,\n  Scores) {}\n/*\nTEST(Old, One) {}\n*/\nTEST_CASE(\"a spare\") {}\n"),
      ElementsAre("Game.Scores:1", "a spare:6"));
}

TEST(WrittenTests, InAnotherLanguageAreFoundByTheNamesOfARun) {
  EXPECT_THAT(names_and_lines_in("a.py", "\ndef test_price():\n", {"shop.test_price"}),
              ElementsAre("shop.test_price:2"));
}

TEST(WrittenTests, HaveTheirRowsButNoLongerName) {
  EXPECT_TRUE(WrittenTest{"Game.Scores"}.is("Rows/Game.Scores/3"));
  EXPECT_FALSE(WrittenTest{"Game.Scores"}.is("Game.ScoresASpare"));
}

TEST(WrittenTests, HaveTheWholeTitleThatAFormatterHasSplit) {
  EXPECT_EQ(tests_in_cpp("TEST_CASE(\n  \"sells (two) \"\n  \"apples\", \"[shop]\") {}\n").at(0).name,
            "sells (two) apples");
}

}  // namespace
}  // namespace kata
