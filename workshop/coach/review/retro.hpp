#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ports/code_reader.hpp"
#include "ports/journal.hpp"
#include "review/story.hpp"

namespace kata {

// What one moment did to the code.
struct Edit {
  std::string diff{};
  std::optional<int> decisions{};  // In src/. Measured for a sample of the moments.
};

struct Retrospective {
  Manifest pair;
  Timeline timeline;
  std::vector<Edit> edits;  // One for each moment.
  Story story;
};

Retrospective retrospective_of(const Manifest& pair, const Archive& archive, const CodeReader& reader);

}  // namespace kata
