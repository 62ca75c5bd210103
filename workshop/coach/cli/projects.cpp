#include "cli/projects.hpp"

#include "adapters/cmake/cmake_build.hpp"
#include "adapters/cmake/cmake_runner.hpp"
#include "adapters/cmake/cmake_survey.hpp"
#include "adapters/cmake/project_reader.hpp"
#include "adapters/command/command_runner.hpp"
#include "adapters/recipe/recipe_project.hpp"

namespace kata {
namespace {

class CMakeProject : public Project {
 public:
  explicit CMakeProject(const CMakeRunner::Setup& setup)
      : folder_(setup.project), on_wait_(setup.on_wait), runner_(setup), reader_(folder_) {}

  const TestRunner& runner() const override { return runner_; }
  const CodeReader& reader() const override { return reader_; }
  Coverage coverage_of(const Snapshot& code, Duration timeout) const override {
    return runner_.coverage_of(code, timeout);
  }
  Parts parts_of(const Snapshot& code) const override {
    return parts_of_a_cmake_project(folder_, code, on_wait_);
  }
  Snapshot downloads_for(const Snapshot& code) const override {
    return downloads_of_a_cmake_project(folder_, code, on_wait_);
  }
  void forget_builds(const Snapshot& /*code*/) const override {
    using Purpose = BuildPlace::Purpose;
    for (const auto purpose : {Purpose::verdicts, Purpose::branch_coverage, Purpose::line_coverage})
      BuildPlace(folder_, purpose, {}).forget_everything();
  }
  void prepare_for_edits(const Snapshot& code, const Cancellation& cancelled) const override {
    CMakeBuild(folder_, BuildPlace::Purpose::verdicts, {}).precompile(code, cancelled);
  }

 private:
  AdoptedFolder folder_;
  OnWait on_wait_;
  CMakeRunner runner_;
  ProjectReader reader_;
};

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
  void forget_builds(const Snapshot& /*code*/) const override {}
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
    return std::make_unique<CMakeProject>(
        CMakeRunner::Setup{{root, manifest}, exercise.starter, timeout, on_wait});
  if (manifest.kind == ProjectKind::command) return std::make_unique<CommandProject>(root);
  return std::make_unique<RecipeProject>(root, exercise.packages, on_wait);
}

}  // namespace kata
