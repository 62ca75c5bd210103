#pragma once

#include <optional>
#include <string>

#include "model/run.hpp"
#include "model/snapshot.hpp"

// Turns a sanitizer's pages into one plain sentence, at the pair's own line.

namespace kata {

// The sanitizers' option that prints each frame as this reads it.
inline const std::string frame_format = "stack_trace_format='frame\t%f\t%s\t%l'";
inline const std::string out_of_memory = "The test ran out of memory: tests get 1 GiB.";

struct Crash {
  Failure failure;
  std::string printed_before;
};

std::optional<Crash> crash_in(const std::string& output, const Snapshot& code);
// Why abort() was called, from what was printed just before.
std::string abort_explained_by(const std::string& printed);
// The path within the code of a file that was compiled in a copy of it; nothing for a file of the system's.
std::optional<std::string> own_file(const std::string& path, const Snapshot& code);

}  // namespace kata
