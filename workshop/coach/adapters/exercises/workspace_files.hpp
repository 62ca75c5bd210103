#pragma once

#include "adapters/os/files.hpp"
#include "model/exercise.hpp"

namespace kata {

// The tree of a starter branch: a new workspace, but for the name of its pair.
Snapshot workspace_files(const Exercise& exercise);
// Adds what git does not carry: the ./kata link and the exercise's assets.
void add_link_and_assets(const fs::path& root, const Exercise& exercise, const fs::path& exercise_folder);
// A small exercise that already verifies, for an author to begin with.
Snapshot scaffold_files();

}  // namespace kata
