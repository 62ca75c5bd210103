#pragma once

#include <string>

#include "model/exercise.hpp"
#include "system/files.hpp"

namespace kata {

// The tree of a starter branch: a new workspace, but for the name of its pair.
Snapshot workspace_files(const Exercise& exercise);
// Adds what git does not carry: the ./kata link and the exercise's assets.
void furnish(const fs::path& root, const Exercise& exercise);

}  // namespace kata
