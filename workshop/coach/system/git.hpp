#pragma once

#include <map>
#include <optional>
#include <string>

#include "system/files.hpp"
#include "system/process.hpp"

namespace kata {

// The user's own git program, held to one repository: it never wanders into one further up.
class Git {
 public:
  explicit Git(fs::path root) : root_(std::move(root)) {}

  const fs::path& root() const { return root_; }
  // The .git folder, wherever it is.
  fs::path folder() const;

  // Returns what git printed. Throws Error, with git's words, when it fails.
  std::string run(const Words& arguments, const std::string& input = "") const;
  Outcome attempt(const Words& arguments, const std::string& input = "") const;
  // For commands that talk to a remote. They never ask for a password, and give up after 15 s.
  Outcome reach(const Words& arguments, const Cancellation& cancelled = {}) const;

  // Every setting, by its name in lower case.
  std::map<std::string, std::string> settings() const;
  std::optional<std::string> commit_named(const std::string& name) const;
  bool is_ancestor(const std::string& ancestor, const std::string& descendant) const;

 private:
  Command command(const Words& arguments) const;

  fs::path root_;
};

// Why reach() failed, and what to do about it.
std::string trouble_with_remote(const Outcome& outcome);
// A folder becomes an absolute path. Throws Error for what git would take as an option.
std::string remote_address(const std::string& url);

}  // namespace kata
