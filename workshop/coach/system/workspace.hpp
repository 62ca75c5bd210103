#pragma once

#include <optional>
#include <string>

#include "model/snapshot.hpp"
#include "system/git.hpp"

namespace kata {

// A folder with a kata.toml, where a pair works.
class Workspace {
 public:
  // These look from the current folder upward. The second throws Error when there is none.
  static std::optional<fs::path> root_around_here();
  static Workspace around_here();
  // The text of a kata.toml. A starter branch has no pair yet.
  static std::string manifest(const std::string& exercise, const std::string& pair);

  // Throws Error when its kata.toml cannot be used.
  explicit Workspace(const fs::path& root);

  const fs::path& root() const { return git_.root(); }
  const Git& git() const { return git_; }
  const std::string& exercise() const { return exercise_; }
  const std::string& pair() const { return pair_; }
  std::string branch() const;

  bool has_repository() const { return exists(root() / ".git"); }
  // The same as git(), but throws Error, with the remedy, when there is none.
  const Git& repository() const;

  // What is built, as it is on disk now.
  Snapshot code() const;
  // A .cpp file with tests that was saved just beside tests/, where it would never be built.
  std::optional<std::string> misplaced_tests() const;
  // Every file that git does not ignore, as it is on disk now.
  Snapshot files() const;
  // The same, but with `code` in the place of what is built.
  Snapshot files_with(const Snapshot& code) const;

  // Turns the `recorded` files into the `wanted` ones and returns the paths that changed. Throws Refusal,
  // having changed nothing, if that would overwrite anything that is not as recorded.
  Words change_files(const Snapshot& recorded, const Snapshot& wanted) const;

 private:
  Git git_;
  std::string exercise_;
  std::string pair_;
};

}  // namespace kata
