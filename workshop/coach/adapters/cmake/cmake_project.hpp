#pragma once

#include <memory>
#include <optional>

#include "adapters/cmake/cmake_build.hpp"
#include "adapters/os/files.hpp"
#include "ports/project.hpp"
#include "text/strings.hpp"

namespace kata {

// Builds an adopted project with its own CMakeLists.txt, from nothing for each snapshot, and runs its tests.
// `starter` is the project as it was adopted.
std::unique_ptr<Project> cmake_project(CMakeBuild::Setup setup, Snapshot starter);

// Runs all its tests, and adds what the coach has to say. `starter` is the
// project as it was adopted: a test that has been added since, and that nothing ran, is no green.
Run run_tests_of(const CMakeBuild& build, const CMakeBuild::Result& built, const Snapshot& starter,
                 const RunOptions& options);

// With the flags that CMake gives.
Outlines outlines_of_the_production_code(const CMakeBuild::Setup& setup, const Snapshot& code);
Coverage coverage_of_the_production_code(const CMakeBuild::Setup& setup, const Snapshot& code,
                                         const Snapshot& starter, Duration timeout);

// What a project declares to FetchContent.
struct Dependency {
  std::string name;
  Strings arguments;

  // Those that say what to download. The others are about the project's build.
  Strings download_arguments() const;
  // The same on every laptop, and different for another version.
  std::string key() const;
};

// A laptop downloads each dependency once, into the cache. Builds only ever copy it from there.

// Returns its folder. Throws Error, naming it, when it is not there and cannot be had.
fs::path download(const Dependency& dependency, bool even_if_it_is_there);

// For a round: all of that folder, with its name before each path.
Snapshot files_of_the_download(const fs::path& folder);
// The way back. A download that this laptop has already stays as it is.
void keep_as_downloads(const Snapshot& files);

}  // namespace kata
