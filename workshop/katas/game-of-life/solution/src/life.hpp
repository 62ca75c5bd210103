#pragma once

#include <string>
#include <vector>

namespace life {

// The rows of a world, from top to bottom. '#' is a live cell and '.' is a dead one.
using Picture = std::vector<std::string>;

enum class Edges { dead, joined };

// Throws std::invalid_argument if the rows differ in length, or hold any other character.
Picture next_generation(const Picture& picture, Edges edges = Edges::dead);

}  // namespace life
