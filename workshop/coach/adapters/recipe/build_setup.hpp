#pragma once

#include <string>

#include "adapters/os/process.hpp"
#include "formats/workspace_format.hpp"
#include "model/files/snapshot.hpp"
#include "model/source/opening.hpp"

namespace kata {

// All that a build takes beside the code.
struct BuildSetup {
  Recipe recipe;
  Snapshot harness;  // What the compiler reads in the workspace's cmake/ and in workshop/coach/files/harness,
                     // by name.
  Names packages;    // For pkg-config.
  bool takes_shortcuts = true;

  // A workspace that has cmake/standard.hpp and cmake/testing.hpp forces one of them into each file.
  Names forced_headers_of(const std::string& unit) const;
  Opening opening_of(const std::string& unit, const Snapshot& code) const;

  // The recipe's flags, and those that find the libraries. Throws Error when a package is missing.
  Arguments flags() const;
  Arguments package_libraries() const { return package_config("--libs", packages); }
  // `what` is --cflags, --libs or --modversion.
  static Arguments package_config(const std::string& what, const Names& packages);
};

// A recipe or checks that the files do not have are as in a new workspace.
BuildSetup build_setup_for(const Snapshot& files, const Names& packages);
Arguments googletest_folder_flags();
// Where CMake finds that GoogleTest; empty if it needs no telling.
std::string googletest_prefix();

}  // namespace kata
