#pragma once

#include "model/journal/timeline.hpp"
#include "ports/journal.hpp"

namespace kata {

// A pair's code, as the projector shows it.

// The moments whose files can be shown, oldest first: the start, and every run and pass. By default, of the
// latest round.
Timeline moments_to_show(const Manifest& pair, std::optional<int> round, const Archive& archive);

// Production code first, then tests. Not among them: build files, libraries, and what is no text or too long.
Paths files_to_show(const Snapshot& files);

// The first file to show that the moment changed or, if it changed none, that the latest change before it
// did.
std::string file_changed_by(const Moment& moment, const Timeline& moments, const Archive& archive);

struct Coloured {
  std::string kind;  // A token's, or empty.
  std::string text;
};
using ColouredLine = std::vector<Coloured>;

// In another language than C++, it has no colours.
std::vector<ColouredLine> coloured_lines_of(const std::string& path, const std::string& text);

}  // namespace kata
