#pragma once

#include "adapters/os/file_lock.hpp"
#include "model/dependency.hpp"
#include "model/error.hpp"
#include "model/snapshot.hpp"

namespace kata {

// A laptop downloads each dependency once, into the cache, where every project and every clean build finds
// it.

fs::path download_folder_of(const std::string& key);

// For a round, each path begins with the download's key. A link becomes the file that it leads to, if that is
// inside.
Snapshot files_of_the_download(const std::string& key);

// The way back. A download that this laptop has already stays as it is.
void keep_as_downloads(const Snapshot& files);

// Does nothing if it is there. Throws Error, naming it, when it cannot be had.
fs::path download(const Dependency& dependency, const OnWait& on_wait, const Cancellation& cancelled);

}  // namespace kata
