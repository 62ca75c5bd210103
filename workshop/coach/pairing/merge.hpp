#pragma once

#include <string>

#include "system/git.hpp"

namespace kata {

struct Merge {
  std::string commit;
  Words clashes{};  // Files in which both changed the same lines. They have the partner's version.
};

// Joins two commits without touching any file, so there are never conflict markers to clean up.
Merge merge(const Git& git, const std::string& ours, const std::string& theirs);

}  // namespace kata
