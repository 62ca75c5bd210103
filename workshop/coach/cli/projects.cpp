#include "cli/projects.hpp"

#include "adapters/cmake/cmake_project.hpp"
#include "adapters/command/command_runner.hpp"
#include "adapters/recipe/recipe_project.hpp"

namespace kata {
namespace {

// The command does its own building, in the folder itself.
class CommandProject : public Project {
 public:
  explicit CommandProject(const fs::path& root) : runner_(root) {}

  Abilities abilities() const override {
    return {.knows_how_code_is_compiled = false, .usual_timeout = std::chrono::minutes(2)};
  }
  const TestRunner& runner() const override { return runner_; }
  const CodeReader& reader() const override { throw unknown_build(); }
  Coverage coverage_of(const Snapshot& /*code*/, Duration /*timeout*/) const override {
    throw unknown_build();
  }
  void forget_builds(const Snapshot& /*code*/) override {}
  void prepare_for_edits(const Snapshot& /*code*/, const Cancellation& /*cancelled*/) const override {}

 private:
  static Refusal unknown_build() {
    return Refusal(
        "this needs to know how the code is compiled, and kata.toml has only a command: it works on a CMake "
        "project that is adopted without one");
  }

  CommandRunner runner_;
};

}  // namespace

std::unique_ptr<Project> project_for(const Manifest& manifest, const fs::path& root, const Exercise& exercise,
                                     Duration timeout, const OnWait& on_wait) {
  if (manifest.kind == ProjectKind::cmake)
    return cmake_project({{root, manifest}, timeout, on_wait}, exercise.starter);
  if (manifest.kind == ProjectKind::command) return std::make_unique<CommandProject>(root);
  return std::make_unique<RecipeProject>(root, exercise.packages, on_wait);
}

}  // namespace kata
