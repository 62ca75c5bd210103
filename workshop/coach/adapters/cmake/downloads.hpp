#pragma once

#include <optional>

#include "adapters/os/files.hpp"
#include "text/strings.hpp"

namespace kata {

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
