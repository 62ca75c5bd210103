#pragma once

#include "system/files.hpp"

namespace kata {

// Compiled files, named by a digest of all that went into them.
fs::path object_cache();
// For builds and other work in progress. It is on the same disk as the object cache.
TemporaryFolder scratch_folder();
// Removes the objects used least recently, and scratch folders that a killed process left.
void prune_cache();

}  // namespace kata
