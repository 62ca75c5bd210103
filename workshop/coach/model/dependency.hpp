#pragma once

#include <optional>

#include "text/pieces.hpp"

namespace kata {

// What a project declares to FetchContent.
struct Dependency {
  std::string name;
  Pieces arguments;

  // Those that say what to download. The others are about the project's build.
  Pieces download_arguments() const;
  // The same on every laptop, and different for another version.
  std::string key() const;
};

}  // namespace kata
