#pragma once

#include <string>
#include <vector>

namespace life {

// The rows of a world, from top to bottom. '#' is a live cell and '.' is a dead one.
using Picture = std::vector<std::string>;

Picture next_generation(const Picture& picture);

}  // namespace life
