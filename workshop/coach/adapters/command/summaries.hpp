#pragma once

#include <optional>
#include <string>

namespace kata {

struct Summary {
  int passed = 0;
  int failed = 0;
  int skipped = 0;

  bool operator==(const Summary&) const = default;
};

// What the test frameworks in a command's output have counted. All is 0 if the command plainly did nothing.
std::optional<Summary> summary_in(const std::string& output);

}  // namespace kata
