#pragma once

#include <optional>

#include "model/names.hpp"
#include "model/run.hpp"

namespace kata {

// For naming a kata before it has ever been configured.

// Empty unless project() has a plain name.
std::string project_name_in(const std::string& cmake_lists);

}  // namespace kata
