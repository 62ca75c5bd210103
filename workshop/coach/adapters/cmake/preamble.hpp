#pragma once

#include "model/snapshot.hpp"

namespace kata {

// The includes with which a file of the code begins, up to its test framework's, as a header of their own.
// Forced into that file, it changes nothing: the same is read in the same order, and guards keep it from
// being read twice. Empty when there is no such beginning. `root` is where the code lies.
std::string preamble_of(const std::string& path, const Snapshot& code, const std::string& root);

}  // namespace kata
