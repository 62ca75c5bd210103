#include <gmock/gmock.h>
#include "adapters/os/machine.hpp"
#include "cli/open_workspace.hpp"
#include "fakes/fake_exercises.hpp"
#include "fakes/fake_project.hpp"

namespace kata {
namespace {

const std::string own_cmake = R"(cmake_minimum_required(VERSION 3.14)
project(game CXX)
add_executable(game_test src/game.cpp check.cpp)
enable_testing()
add_test(NAME spares COMMAND game_test)
)";
const Strings own_command = {"sh", "-c", "c++ src/game.cpp check.cpp -o game_test && ./game_test"};

// The same game as each kind of project. With no kind, the project is the fake.
class AProject : public testing::TestWithParam<std::optional<ProjectKind>> {
 protected:
  AProject() {
    saves(rule("spares"));
    project = GetParam() ? project_for(manifest_, folder_.path(), {.name = "game", .starter = code},
                                       std::chrono::seconds(5), {})
                         : std::make_unique<FakeProject>();
  }

  void saves(const std::string& game) {
    code = {{Manifest::path, {manifest_.text()}}, {"src/game.cpp", {game}}};
    if (manifest_.kind == ProjectKind::recipe) {
      code["tests/game_test.cpp"] = {"#include <gtest/gtest.h>\n" + test_of("spares")};
    } else {
      code["CMakeLists.txt"] = {own_cmake};
      code["check.cpp"] = {"extern bool spares;\nint main() { return spares ? 0 : 1; }\n"};
    }
    write_tree(folder_.path(), code);
  }

  kata::Run run() const { return project->run(code, {.timeout = std::chrono::minutes(1)}); }

  Snapshot code;
  std::unique_ptr<Project> project;

 private:
  TemporaryFolder folder_{fs::temp_directory_path()};
  Manifest manifest_{.exercise = "game",
                     .kind = GetParam().value_or(ProjectKind::recipe),
                     .command = GetParam() == ProjectKind::command ? own_command : Strings{}};
};

TEST_P(AProject, FollowsTheCodeFromGreenToRedToAmber) {
  EXPECT_EQ(run().verdict(), Verdict::green);

  saves(rule("spares", false));
  EXPECT_EQ(run().verdict(), Verdict::red);

  saves(half_a_thought);
  EXPECT_THAT(account_of(run()), testing::StartsWith("does not compile: src/game.cpp:1: "));
}

TEST_P(AProject, GivesTheSameVerdictAfterPreparingAndAfterForgetting) {
  saves(rule("spares", false));

  project->prepare_for_edits(code, {});
  EXPECT_EQ(run().verdict(), Verdict::red);

  project->forget_builds(code);
  EXPECT_EQ(run().verdict(), Verdict::red);
}

TEST_P(AProject, ReadsItsCodeOnlyIfItKnowsHowThatIsCompiled) {
  if (project->knows_how_code_is_compiled()) {
    EXPECT_TRUE(project->outlines_of(code, "src/").contains("src/game.cpp"));
  } else {
    EXPECT_THROW(project->outlines_of(code, "src/"), Refusal);
  }
}

std::string name_of_the_kind(const testing::TestParamInfo<std::optional<ProjectKind>>& each) {
  return each.param ? Names{"Recipe", "CMake", "Command"}.at(static_cast<int>(*each.param)) : "Fake";
}

INSTANTIATE_TEST_SUITE_P(Contract, AProject,
                         testing::Values(std::nullopt, ProjectKind::recipe, ProjectKind::cmake,
                                         ProjectKind::command),
                         name_of_the_kind);

}  // namespace
}  // namespace kata
