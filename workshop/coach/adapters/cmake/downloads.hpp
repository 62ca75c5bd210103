#pragma once

#include "adapters/os/files.hpp"
#include "model/dependency.hpp"

namespace kata {

// A laptop downloads each dependency once, into the cache. Builds only ever copy it from there.

// Returns its folder. Throws Error, naming it, when it is not there and cannot be had.
fs::path download(const Dependency& dependency, bool even_if_it_is_there);

// For a round: all of that folder, with its name before each path.
Snapshot files_of_the_download(const fs::path& folder);
// The way back. A download that this laptop has already stays as it is.
void keep_as_downloads(const Snapshot& files);

}  // namespace kata
