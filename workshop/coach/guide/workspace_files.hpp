#pragma once

#include <string>

#include "model/exercise.hpp"
#include "system/files.hpp"

namespace kata {

// The tree of a new workspace or, with no pair, of a starter branch.
Snapshot workspace_files(const Exercise& exercise, const std::string& pair);
// Adds what git does not carry: the ./kata link and the exercise's assets.
void furnish(const fs::path& root, const Exercise& exercise);

}  // namespace kata
