#pragma once

#include <optional>
#include <string>

#include "adapters/tools/call_stack.hpp"
#include "model/run.hpp"
#include "model/snapshot.hpp"

// Turns a sanitizer's pages into one plain sentence, at the pair's own line.

namespace kata {

struct Crash {
  Failure failure;
  std::string printed_before;
};

std::optional<Crash> crash_in(const std::string& output, const Snapshot& code);
// Why abort() was called, from what was printed just before.
std::string abort_explained_by(const std::string& printed);

}  // namespace kata
