#pragma once

#include <string>

#include "adapters/os/process.hpp"
#include "formats/workspace_format.hpp"
#include "model/files/snapshot.hpp"

namespace kata {

// All that a build takes beside the code.
struct BuildSetup {
  Recipe recipe;
  Snapshot harness;  // What the compiler reads in the workspace's cmake/ and in workshop/coach/files/harness,
                     // by name.
  Names packages;    // For pkg-config.

  // The recipe's flags, and those that find the libraries. Throws Error when a package is missing.
  Arguments flags() const;
  Arguments package_libraries() const { return package_config("--libs", packages); }
  // `what` is --cflags, --libs or --modversion.
  static Arguments package_config(const std::string& what, const Names& packages);
};

// What the files do not have, as those of a release 1 workspace do not, is as in a new workspace.
BuildSetup build_setup_for(const Snapshot& files, const Names& packages);
// "standard" or "testing": the header of cmake/ that CMake forces into that file as well.
std::string forced_header_of(const std::string& unit);
Arguments googletest_folder_flags();
// Where CMake finds that GoogleTest; empty if it needs no telling.
std::string googletest_prefix();

}  // namespace kata
