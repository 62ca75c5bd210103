#include "unit/vocabulary.hpp"
#include "views/views.hpp"

namespace kata {
namespace {

TEST(AMark, IsOfTheTestInThatFilesProgram) {
  const kata::Run run{.tests = {"A.a", "A.a"},
                      .failing = {"A.a"},
                      .printed = {{"A.a", "hello", {"one.cpp"}, false}, {"A.a", "", {"two.cpp"}, true}}};

  EXPECT_EQ(json_of(WrittenTest{"A.a"}, "one.cpp", run)["state"], "passed");
  EXPECT_EQ(json_of(WrittenTest{"A.a"}, "one.cpp", run)["printed"], "hello");
  EXPECT_EQ(json_of(WrittenTest{"A.a"}, "two.cpp", run)["state"], "failed");
}

TEST(AMark, HasTheMessageOfAFailingRow) {
  const kata::Run run{
      .tests = {"All/A.a/1"}, .failing = {"All/A.a/1"}, .failures = {{"All/A.a/1", "a.cpp", 3, "odd"}}};

  EXPECT_EQ(json_of(WrittenTest{"A.a"}, "a.cpp", run)["failures"][0]["message"], "odd");
}

TEST(AnEditorsMessage, NamesItsOwnCommands) {
  EXPECT_EQ(in_an_editors_words("Run ./kata take, or ./kata log", "/bin/kata"),
            "Run Kata: take, or ./kata log");
}

}  // namespace
}  // namespace kata
