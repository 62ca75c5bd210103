#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>

#include "adapters/os/files.hpp"
#include "adapters/os/process.hpp"

namespace kata {

// The user's own git program, held to one repository: it never wanders into one further up.
class Git {
 public:
  explicit Git(fs::path root);
  // The repository that holds the current folder, bare or not.
  static std::optional<Git> around_here();

  const fs::path& root() const { return root_; }
  bool has_repository() const { return exists(root_ / ".git"); }
  void initialize() const;
  // This worktree's .git folder, wherever it is. Throws Error, with the remedy, when there is none.
  fs::path folder() const;

  // Returns what git printed. Throws Error, with git's words, when it fails.
  std::string run(const Arguments& arguments, const std::string& input = "") const;
  Outcome attempt(const Arguments& arguments, const std::string& input = "",
                  const Variables& variables = {}) const;
  // For commands that talk to a remote. They never ask for a password, and give up after 15 s.
  Outcome reach(const Arguments& arguments, const Cancellation& cancelled = {}) const;

  // Empty when it is not set. Names are in lower case.
  std::string setting(const std::string& name) const;
  void configure(const Arguments& arguments) const;
  std::optional<std::string> commit_named(const std::string& name) const;

 private:
  struct Settings;

  Command command(const Arguments& arguments) const;
  Outcome execute_past_locks(const Command& command) const;

  fs::path root_;
  std::shared_ptr<Settings> settings_;
};

// "git version 2.39.5"; nothing when there is no git.
std::optional<std::string> git_version();

}  // namespace kata
