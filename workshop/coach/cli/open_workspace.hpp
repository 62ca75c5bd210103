#pragma once

#include "adapters/os/installation.hpp"
#include "audit/trials.hpp"
#include "cli/commands.hpp"
#include "cli/local_workspace.hpp"
#include "loop/session.hpp"
#include "ports/project.hpp"

namespace kata {

// The one place that turns a kind of project into an object. `timeout` is for tests that a build runs.
std::unique_ptr<Project> project_for(const Manifest& manifest, const fs::path& root, const Exercise& exercise,
                                     Duration timeout, const OnWait& on_wait);

struct LoopOptions {
  bool tcr = false;
  std::optional<Duration> timeout{};
  std::string only{};
  bool is_verbose = false;
  bool is_fresh = false;
};

// A workspace is opened for what its kata.toml says. After a change there, it must be opened again.
struct ManifestChanged : Error {
  ManifestChanged() : Error("kata.toml changed just now: run this again") {}
};

// A workspace on this laptop, with its exercise, and with the tools to build, test and read its code.
class OpenWorkspace {
 public:
  explicit OpenWorkspace(LoopOptions options = {}, const fs::path& root = required_workspace(),
                         const OnWait& on_wait = warn);
  ~OpenWorkspace();

  LocalWorkspace& local() { return local_; }
  const Workspace& workspace() const { return local_.workspace(); }
  Snapshot code() const { return workspace().disk.inputs(); }
  const Project& project() const { return *project_; }
  AuditTools tools(const AuditTools::OnProgress& on_progress = {}) const {
    return {*project_, *project_, on_progress, timeout()};
  }
  Tester& tester() { return tester_; }
  const Session& session() const { return session_; }
  Duration timeout() const { return options_.timeout.value_or(project_->usual_timeout()); }

  // That of an adopted folder has no steps, and its starter is the folder as it was adopted. Throws Error for
  // one that this laptop does not have.
  const Exercise& exercise() const;
  // The same, but it throws Refusal for a blank or an adopted kata.
  const Exercise& exercise_with_steps() const;
  // Runs the step checks, and writes what they find into the journal.
  Assessment assess_now() const;
  // When the code does not compile, the last that was measured.
  Progress progress_now() const;

  // Empty unless a green here proves less than usual, or has no steps to follow it.
  std::string caveat() const;
  RunOptions options_for(const std::string& only, const TestNames& chosen = {}) const;
  // Throws ManifestChanged.
  Attempt attempt(const RunOptions& options);
  // These two come after the verdict, which they never take back: they return what there is to say.
  // The first journals the attempt and, with --tcr, commits or reverts.
  std::string follow_up(const Attempt& attempt);
  std::string measure_progress(const Attempt& attempt);
  // Whether the last follow_up() could not commit or revert.
  bool has_tcr_failed() const { return has_tcr_failed_; }

 private:
  std::optional<Exercise> find_the_exercise();
  RunOptions for_the_checks() const { return {.timeout = timeout(), .cancelled = tester_.on_save()}; }

  LoopOptions options_;
  bool has_tcr_failed_ = false;
  Spelling kata_ = spelling();
  LocalWorkspace local_;
  std::string why_no_exercise_;
  std::optional<Exercise> exercise_ = find_the_exercise();
  std::unique_ptr<Project> project_;
  std::unique_ptr<Project> project_of_checks_;  // So that the checks leave the spare compilers alone.
  Tester tester_{workspace().disk, *project_, workspace().clock};
  Session session_{workspace(), exercise_, *project_of_checks_};
};

void declare_loop_options(CLI::App& parser, LoopOptions& options);

// The commands that start --watch goes on with.
Exit test_once(const LoopOptions& options, const Output& output);

struct WatchOptions {
  LoopOptions loop{};
  std::optional<std::string> turn{};
  std::string notice{};
  bool serves_an_editor = false;
};
Exit keep_watching(const WatchOptions& options, const Output& output);

}  // namespace kata
