#pragma once

#include <optional>

#include "adapters/os/files.hpp"
#include "adapters/os/process.hpp"
#include "adapters/os/waiting.hpp"
#include "formats/cmake_replies.hpp"
#include "model/files/layout.hpp"
#include "model/verdict/verdict.hpp"
#include "ports/project.hpp"

namespace kata {

// A copy of an adopted folder, in which it is built. Nothing in it leads back to the original.
class Mirror {
 public:
  static inline const std::string limit = "10,000 files and 200 MiB";

  // What a build may read beside the code: ignored files, submodules, and the folders around it that it
  // names.
  struct Extras {
    std::vector<fs::path> copied;
    std::vector<fs::path> past_the_limit;
  };

  // The copy lies somewhere below `tree`, in a folder of that name.
  Mirror(const fs::path& original, const std::string& name, fs::path tree);

  const fs::path& root() const { return root_; }
  const fs::path& original() const { return original_; }

  // Afterwards it holds the code and the extras, and nothing that a build or a test has left.
  Extras renew(const Snapshot& code) const;
  // Writes the files of the code that differ, and leaves all else as it is.
  void update(const Snapshot& code) const;

  // Copies what approval tests have received to the original, in the place of what the last run left there.
  void hand_back_received(const Snapshot& code, const fs::path& notes) const;
  // The text, with its paths into the mirror made relative.
  std::string shortened(const std::string& text) const { return replaced(text, root_.string() + "/", ""); }

 private:
  fs::path copy_of(const fs::path& path) const {
    return (root_ / path.lexically_relative(original_)).lexically_normal();
  }
  void copy(const fs::path& extra) const;

  fs::path original_;
  fs::path tree_;
  fs::path root_;
};

// An adopted project's own CMake build of one snapshot, in the cache. While this exists, no other uses that
// place. Whatever runs CMake throws Error when the machine is at fault, as when a download fails.
class CMakeBuild {
 public:
  // Only clang can count the branches that were written. The project's own compiler can count lines.
  enum class Purpose { verdicts, branch_coverage, line_coverage };
  struct Setup {
    fs::path root;
    Duration timeout;  // For a test.
    OnWait on_wait;
    bool is_fresh = false;  // Then nothing that was compiled or downloaded earlier is used.
  };
  struct Result {
    std::vector<Failure> errors{};
    std::vector<Failure> warnings{};
    // What the build printed, if it stopped where it ran one of the project's programs.
    std::optional<std::string> failed_step{};

    // If it has errors.
    Run as_a_run(const RunOptions& options) const {
      return {.cause = Cause::compile_error, .failures = errors, .warnings = warnings, .only = options.only};
    }
  };

  CMakeBuild(Setup setup, Snapshot code, Purpose purpose = Purpose::verdicts);

  // These two begin with an empty build folder.
  Result configure(const Cancellation& cancelled);
  Result make(const Cancellation& cancelled);
  // These three go on from whatever the last build has left, so they prove nothing.
  Result make_incrementally(const Cancellation& cancelled) const;
  void compile_ahead(const Paths& changed, const Cancellation& cancelled) const;
  void precompile_the_preambles(const Cancellation& cancelled) const;

  // So that the same build can be tested again, without what the first tests have left.
  void save_in(const fs::path& copy) const;
  void restore_from(const fs::path& copy);

  // Takes back what a test has written beside the code.
  void clear_the_sources() const;

  // `command` has the arguments that follow the choice of the build.
  Outcome use_ctest(Command command) const;
  Variables variables_for(const RunOptions& options) const;

  const Snapshot& code() const { return code_; }
  const Choice& choice() const { return manifest_.choice; }
  const Mirror& mirror() const { return mirror_; }
  const Mirror::Extras& extras() const { return extras_; }
  const fs::path& folder() const { return folder_; }
  const fs::path& notes() const { return notes_; }
  // The chosen ones, with all that they need.
  std::vector<Target> targets() const { return targets_needed_for(choice().targets, all_targets_); }
  CompileCommands compile_commands() const;
  // Those of the code that the compiler says it has read.
  Paths files_compiled() const;
  Paths downloads() const { return lines_of(read_text(folder_ / "kata-downloads").value_or("")); }

 private:
  Outcome use(Command command) const;
  Outcome use_cmake(const Arguments& arguments, const Cancellation& cancelled) const;
  Arguments arguments_to_configure() const;
  Variables variables_to_compile() const;
  Result build(const Cancellation& cancelled) const;
  void read_the_targets();
  // Tells files/adoption/kata-compile of those that are ready, and of no other.
  void offer_the_preambles() const;
  bool wants_checks() const { return purpose_ == Purpose::verdicts && manifest_.wants_checks; }
  int seconds_for_a_test() const;

  Setup setup_;
  Snapshot code_;
  Manifest manifest_;
  Purpose purpose_;
  std::string name_;  // What the build takes for its folder's name.
  fs::path home_;
  FileLock lock_;
  fs::path notes_ = home_ / "notes";  // What outlives a build. It only ever saves time.
  fs::path folder_ = home_ / (purpose_ == Purpose::verdicts ? "work/build" : "coverage");
  Mirror mirror_{setup_.root, name_, home_ / "work/tree"};
  Mirror::Extras extras_;
  std::vector<Target> all_targets_;
};

// What the coach does to a project that CMake has just configured, and what it has to say of it.

// The project's own folders of tests, and its own sanitizer, get their due. Returns warnings.
std::vector<Failure> finish_configuring(const CMakeBuild& build, const std::string& cmakes_output);
// Lets `--preset` build and test in the coach's folder.
void add_own_presets(const CMakeBuild& build, int seconds_for_a_test);
// For a chosen target that the project does not have.
std::optional<Failure> unknown_target(const Names& chosen, const std::vector<Target>& all);

// It has a sanitizer of its own, or links statically.
bool rules_out_our_checks(const Target& target);

// For naming a kata before it has ever been configured.

// Empty unless project() has a plain name.
std::string project_name_in(const std::string& cmake_lists);

}  // namespace kata
