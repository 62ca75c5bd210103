#pragma once

#include <string>

#include "model/exercise.hpp"
#include "system/files.hpp"

namespace kata {

// Reads one exercise, without what it takes from others. Throws Error, with file and line, for a mistake.
Exercise read_exercise(const std::string& name, const fs::path& folder);

}  // namespace kata
