#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/exercise.hpp"
#include "system/files.hpp"

namespace kata {

// The exercises of this installation and of the folders in KATA_PATH. The first of a name wins.
class Catalogue {
 public:
  struct Contents {
    std::vector<Exercise> exercises;
    Words mistakes;
  };

  Catalogue();

  bool has(const std::string& name) const { return folders_.contains(name); }
  // With all that it takes from other exercises. Throws Error when it is unknown or has a mistake.
  Exercise exercise(const std::string& name) const;
  // A mistake in one exercise does not hide the others.
  Contents contents() const;

 private:
  void search(const fs::path& folder, const std::string& name, int depth);
  Exercise exercise(const std::string& name, const Words& users) const;

  std::map<std::string, fs::path> folders_;
};

}  // namespace kata
