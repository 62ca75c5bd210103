#pragma once

#include <map>
#include <string>
#include <vector>

#include "adapters/os/files.hpp"
#include "model/exercises/exercise.hpp"

namespace kata {

// Bugs are edits to the solution, so they cannot be read before a recording has written that.
enum class Bugs { read, unread };

// Reads one exercise, without what it takes from others. Throws Error, with file and line, for a mistake.
Exercise read_exercise(const std::string& name, const fs::path& folder, Bugs bugs);
// With Unix line ends, however they were saved.
Snapshot texts_in(const fs::path& folder);

// Moves are whole files in format 1, and patches since. Throws Error, naming the file, for a mistake.
Moves read_moves(const Exercise& exercise, const fs::path& folder);
// Those that write_moves() replaces.
Snapshot recorded_files_in(const fs::path& folder);
// With the starter and the solution, in the place of those that are there.
void write_moves(const Exercise& exercise, const Moves& moves, const fs::path& folder);

// A new workspace, but for the name of its pair.
Snapshot workspace_for(const Exercise& exercise);
// Adds what git does not carry: the ./kata link and the exercise's assets.
void add_link_and_assets(const fs::path& root, const Exercise& exercise, const fs::path& exercise_folder);
// A light exercise of that name, which already verifies, for an author to begin with.
Snapshot scaffold_files(const std::string& name);

// The exercises below some folders. The first of a name wins.
class Catalogue {
 public:
  struct Contents {
    std::vector<Exercise> exercises;
    Sentences mistakes{};
  };

  // Those of this installation, and of the folders in KATA_PATH.
  explicit Catalogue(Bugs bugs = Bugs::read);

  explicit Catalogue(const fs::path& folder) { search(folder, "", 0); }

  // The usual ones, after those in that folder.
  static Catalogue with_those_in(const fs::path& folder) {
    Catalogue catalogue(folder);
    catalogue.folders_.merge(Catalogue().folders_);
    return catalogue;
  }

  // A mistake in one exercise does not hide the others.
  Contents contents() const;
  // With all that it takes from other exercises. Throws Error when it is unknown or has a mistake.
  Exercise exercise(const std::string& name) const;
  // The worked solution, which takes longer to read. Throws Error for a mistake.
  Moves moves_of(const Exercise& exercise) const {
    return exercise.steps.empty() ? Moves{} : read_moves(exercise, folder_of(exercise));
  }

  // That one exercise or, with no name, all.
  Contents chosen(const std::string& name) const {
    return name.empty() ? contents() : Contents{{exercise(name)}};
  }
  // Whether every installation has it.
  bool is_built_in(const Exercise& exercise) const;
  bool has(const std::string& name) const { return folders_.contains(name); }
  // Empty for the blank kata, which is no exercise to list or to verify.
  fs::path folder_of(const Exercise& exercise) const {
    return has(exercise.name) ? folders_.at(exercise.name) : fs::path();
  }

 private:
  void search(const fs::path& folder, const std::string& name, int depth);
  Exercise exercise(const std::string& name, const Names& users) const;

  std::map<std::string, fs::path> folders_;
  Bugs bugs_ = Bugs::read;
};

}  // namespace kata
