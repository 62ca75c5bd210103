// Turns a sanitizer's pages into one plain sentence, at the pair's own line.
#pragma once

#include <optional>
#include <string>

#include "model/files/snapshot.hpp"
#include "model/verdict/run.hpp"

namespace kata {

struct Crash {
  Failure failure;
  std::string printed_before;
};

std::optional<Crash> crash_in(const std::string& output, const Snapshot& code);
// Why abort() was called, from what was printed just before.
std::string abort_explained_by(const std::string& printed);

// The sanitizers' option that prints each frame as this reads it.
inline const std::string frame_format = "stack_trace_format='frame\t%f\t%s\t%l'";

// The first leak of a report, at the line that took the memory.
std::optional<Failure> leak_in(const std::string& output, const Snapshot& code);

}  // namespace kata
