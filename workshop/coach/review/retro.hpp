#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/journal/timeline.hpp"
#include "ports/workspace.hpp"

namespace kata {

// What a pair's timeline adds up to.
struct Story {
  int runs = 0;
  std::map<Verdict, int> verdicts{};
  int hand_overs = 0;
  int undos = 0;
  int reverts = 0;
  int catch_ups = 0;
  Duration longest_red{0};
  std::string longest_red_test{};
  int biggest_step = 0;  // In changed lines.
  TestNames never_seen_failing{};
  std::map<std::string, int> runs_by_driver{};  // Of code that they typed.
  Progress progress{};
  bool is_alone = false;  // Nobody named a pair, and nobody ever passed.
};

// What one moment did to the code.
struct Edit {
  std::string diff{};
  int lines_changed = 0;
  std::optional<int> decisions{};  // In src/. Measured for a sample of the moments.
};

struct Retrospective {
  Manifest pair;
  Timeline timeline{};
  std::vector<Edit> edits{};  // One for each moment.
  Story story{};
  int round = 0;
};

// One for each round, the latest last. There is always one.
std::vector<Retrospective> retrospectives_of(const Manifest& pair, const Archive& archive);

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
