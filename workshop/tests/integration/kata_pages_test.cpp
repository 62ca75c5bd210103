// The two katas as a visitor meets them in the repository.
#include "adapters/os/machine.hpp"
#include "driver/laptop.hpp"

namespace kata {
namespace {

class AKata : public testing::TestWithParam<std::string> {
 protected:
  static std::string tests_of_its_solution() {
    std::string text;
    for (const auto& [path, file] : read_tree(data_folder() / GetParam() / "solution/tests"))
      text += file.text;
    return text;
  }

  static std::string first_test_on(const std::string& page) {
    return text_before(text_after(data_text(page), "```cpp\n"), "```");
  }
};

// Each is whole, so that it can be copied out.
TEST_P(AKata, HasTheSameCMakeListsAsTheOthers) {
  for (const std::string part : {"starter", "solution"}) {
    EXPECT_EQ(
        data_text(GetParam() + "/" + part + "/CMakeLists.txt"),
        replaced(data_text("bowling/starter/CMakeLists.txt"), "bowling_starter", GetParam() + "_" + part));
  }
}

TEST_P(AKata, ShowsARealTestOnItsPage) {
  const std::string shown = first_test_on(GetParam() + "/README.md");

  EXPECT_THAT(shown, testing::StartsWith("TEST"));
  EXPECT_THAT(tests_of_its_solution(), HasSubstr(shown));
}

TEST_P(AKata, GivesAWorkspaceItsRulesButNothingThatIsAboutTheRepository) {
  const Laptop ann("Ann");

  ann.starts(GetParam());

  EXPECT_THAT(ann.reads("README.md"), AllOf(HasSubstr("## The rules"), Not(HasSubstr("solution/"))));
  EXPECT_THAT(ann.reads("CMakeLists.txt"), HasSubstr("project(kata_workspace"));
}

INSTANTIATE_TEST_SUITE_P(Both, AKata, testing::Values("bowling", "tennis"),
                         [](const auto& kata) { return kata.param; });

}  // namespace
}  // namespace kata
