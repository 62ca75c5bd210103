#pragma once

#include <utility>

#include "adapters/git/git_ports.hpp"
#include "adapters/os/files.hpp"
#include "adapters/os/machine.hpp"
#include "adapters/os/waiting.hpp"
#include "audit/audit.hpp"
#include "cli/commands.hpp"
#include "loop/session.hpp"
#include "ports/project.hpp"
#include "ports/workspace.hpp"
#include "workspace/workspace.hpp"

namespace kata {

// Each note is a file kata-NAME in one folder.
class FileNotes : public Notes {
 public:
  explicit FileNotes(fs::path folder) : folder_(std::move(folder)) {}

  std::string read(const std::string& name) const override { return read_text(file_for(name)).value_or(""); }

  void write(const std::string& name, const std::string& text) override {
    if (text.empty()) {
      remove(file_for(name));
    } else {
      replace_file(file_for(name), {text});
    }
  }

 private:
  fs::path file_for(const std::string& name) const { return folder_ / ("kata-" + name); }

  fs::path folder_;
};

std::optional<fs::path> workspace_around(fs::path folder);
inline std::optional<fs::path> workspace_around_here() { return workspace_around(fs::current_path()); }
// These two throw Error, with the remedy.
fs::path required_workspace();
Manifest manifest_at(const fs::path& root);

// A workspace on this laptop: the real thing in each of its roles.
class LocalWorkspace {
 public:
  explicit LocalWorkspace(const fs::path& root = required_workspace(), const OnWait& on_wait = warn)
      : LocalWorkspace(root, manifest_at(root), on_wait) {}
  LocalWorkspace(const fs::path& root, Manifest manifest, const OnWait& on_wait);

  const fs::path& root() const { return git_.root(); }
  const Git& git() const { return git_; }
  const Workspace& workspace() const { return workspace_; }
  Room& room() const { return *room_; }

 private:
  Git git_;
  SystemClock clock_;
  std::unique_ptr<WorkingCopy> disk_;
  std::unique_ptr<Journal> journal_ = git_journal(git_);
  std::unique_ptr<Branch> branch_ = git_branch(git_);
  std::unique_ptr<Room> room_ = git_room(git_);
  FileNotes notes_;
  Workspace workspace_;
};

// Unless it has one. Throws Error, and changes nothing, when an adopted folder is too large to be a kata.
void make_the_repository(const fs::path& root, const Manifest& manifest);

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
