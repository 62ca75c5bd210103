#pragma once

#include "adapters/os/files.hpp"
#include "model/names.hpp"

namespace kata {

// Where a project is, and what its build is to take for its name.
struct AdoptedFolder {
  AdoptedFolder(fs::path where, const Manifest& manifest) : root(std::move(where)), name(manifest.folder) {
    // kata start adds the pair's name when the usual folder is taken.
    const std::string usual = flattened(manifest.exercise);
    if (name.empty())
      name = root.filename() == usual + "-" + manifest.pair ? usual : root.filename().string();
  }

  // Pairs who follow each other on one laptop have the same, and so share one build.
  fs::path as_the_build_sees_it() const { return root.parent_path() / name; }

  fs::path root;
  std::string name;
};

}  // namespace kata
