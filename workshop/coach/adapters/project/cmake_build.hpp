#pragma once

#include "adapters/os/file_lock.hpp"
#include "adapters/project/mirror.hpp"
#include "adapters/project/preambles.hpp"
#include "model/run.hpp"
#include "ports/test_runner.hpp"

namespace kata {

// An adopted project's own CMake build, made from a mirror in the cache. While this exists, no other uses it.
class CMakeBuild {
 public:
  enum class Purpose { verdicts, coverage };

  CMakeBuild(const fs::path& project, Purpose purpose, const OnWait& on_wait);

  struct Result {
    std::vector<Failure> errors{};
    std::vector<Failure> warnings{};
    // What the build printed, if it stopped where it ran one of the project's programs.
    std::optional<std::string> failed_step{};
  };
  // Both throw Error when the machine is at fault.
  std::optional<Failure> configure(const Snapshot& code, const Cancellation& cancelled);
  Result make(const Snapshot& code, const RunOptions& options);

  // Whether the last thing that happened here was make() of that code.
  bool holds(const Snapshot& code) const {
    return read_text(home_ / "made") == folder_.string() + fingerprint(code);
  }

  void precompile(const Snapshot& code, const Cancellation& cancelled);

  // Those that have been built.
  std::vector<fs::path> programs() const;
  CompileCommands compile_commands() const;
  bool has_checks() const { return exists(folder_ / "kata-checks-are-on"); }

  // For whatever may start one of its programs.
  Variables variables_for(const Snapshot& code, const RunOptions& options) const;

  const Mirror& mirror() const { return mirror_; }
  const fs::path& folder() const { return folder_; }

 private:
  Outcome use_cmake(const Arguments& arguments, const Variables& variables,
                    const Cancellation& cancelled) const;
  Arguments settings_for(const Snapshot& code) const;
  std::vector<fs::path> programs_of_targets() const;
  Preambles preambles_of(const Snapshot& code) const;

  Purpose purpose_;
  OnWait on_wait_;
  fs::path home_;
  FileLock lock_;
  Mirror mirror_;
  fs::path folder_;
};

}  // namespace kata
