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
  // An adopted folder has a repository of the coach's, apart from any that its owner has.
  struct Adoption {
    fs::path private_folder{};  // Where that is, unless it is the folder's own .git.
    fs::path owners_root{};     // Empty when the folder is in nobody's repository.
  };

  explicit Git(fs::path root, std::optional<Adoption> adoption = std::nullopt);
  // The repository that holds the current folder, bare or not.
  static std::optional<Git> around_here();

  const fs::path& root() const { return root_; }
  bool has_repository() const {
    return exists(private_folder_.empty() ? root_ / ".git" : private_folder_ / "HEAD");
  }
  bool is_private() const { return !private_folder_.empty(); }
  void initialize() const;
  // This worktree's .git folder, wherever it is. Throws Error, with the remedy, when there is none.
  fs::path folder() const;

  // The name of the remote that is the room. In an adopted folder `origin` is the owner's, or may become so.
  std::string room() const { return adoption_ ? "kata-room" : "origin"; }

  const std::optional<Adoption>& adoption() const { return adoption_; }
  std::optional<Git> owner() const;

  // Returns what git printed. Throws Error, with git's words, when it fails.
  std::string run(const Arguments& arguments, const std::string& input = "") const;
  Outcome attempt(const Arguments& arguments, const std::string& input = "",
                  const Variables& variables = {}) const;
  // Gives up after two seconds, or a megabyte of output.
  Outcome attempt_briefly(const Arguments& arguments) const;

  // For commands that talk to a remote. They never ask for a password, and give up after 15 s.
  Outcome reach(const Arguments& arguments, const Cancellation& cancelled = {},
                const Variables& variables = {}) const;

  // The same, but it waits 20 times as long for a remote.
  Git for_a_large_transfer() const;

  // Empty when it is not set. Names are in lower case.
  std::string setting(const std::string& name) const;
  void configure(const Arguments& arguments) const;
  std::optional<std::string> commit_named(const std::string& name) const;

 private:
  struct Settings;

  Command command(const Arguments& arguments) const;
  Outcome execute_past_locks(const Command& command) const;

  fs::path root_;
  std::optional<Adoption> adoption_;
  fs::path private_folder_;
  std::shared_ptr<Settings> settings_;
  int patience_ = 1;
};

}  // namespace kata
