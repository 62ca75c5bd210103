#pragma once

#include <string>

#include "adapters/os/files.hpp"
#include "model/exercise.hpp"

namespace kata {

// Reads one exercise, without what it takes from others. Throws Error, with file and line, for a mistake.
Exercise read_exercise(const std::string& name, const fs::path& folder);
// With Unix line ends, however they were saved.
Snapshot texts_in(const fs::path& folder);

}  // namespace kata
