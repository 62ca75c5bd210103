#pragma once

#include <string>
#include <vector>

#include "model/snapshot.hpp"

namespace kata {

struct Patch {
  std::string path;  // For messages.
  std::string text;
};

// The files after each patch in turn. Throws Error, naming the patch, when one does not apply.
std::vector<Snapshot> states_after(const std::vector<Patch>& patches, const Snapshot& first);
// The way back: the diff that leads to each state from the one before.
std::vector<std::string> diffs_leading_to(const std::vector<Snapshot>& states, const Snapshot& first);

}  // namespace kata
