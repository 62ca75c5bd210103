#pragma once

#include "adapters/os/files.hpp"
#include "model/files/names.hpp"

namespace kata {

// Where a project is, and what its build is to take for its name.
struct AdoptedFolder {
  AdoptedFolder(fs::path where, const Manifest& manifest);

  // Pairs who follow each other on one laptop have the same, and so share what was compiled.
  fs::path as_the_build_sees_it() const { return root.parent_path() / name; }

  fs::path root;
  std::string name;
};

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

  // The copy lies somewhere below `tree`.
  Mirror(const AdoptedFolder& original, fs::path tree);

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

}  // namespace kata
