#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/exercises/exercise.hpp"
#include "model/journal/journal.hpp"
#include "ports/room.hpp"
#include "ports/workspace.hpp"

namespace kata {

// A pair's work in one round.
struct Row {
  std::string pair;
  std::string exercise;
  int runs = 0;
  Progress progress{};
  std::vector<Mark> recent{};
  std::optional<Duration> red_for{};
  int failed_attempts = 0;  // Since the last green, or the last run that got further.
  bool looks_stuck = false;
  std::optional<Duration> silent_for{};  // Since the pair last did something.
  bool is_watching = false;
  bool has_moved_on = false;  // The pair has gone on to another exercise or round.
  std::string problem{};
  Names drivers{};  // Of an ensemble.
  int round = 0;    // 0 for none.
  bool is_of_an_earlier_round = false;
  Time last_typed{};

  bool is_quiet() const { return silent_for > std::chrono::minutes(5); }
  bool is_stale() const { return is_quiet() && !is_watching; }
};

// Partners share a row. Pairs who look stuck come first, those with the most failed attempts before the
// others, and the rest by name: this is not a ranking.
std::vector<Row> rows_from(const std::vector<Report>& reports, Time now);

struct RoomView {
  std::vector<Row> rows;
  std::string trouble{};  // When the room could not be reached.
  Duration age{0};
  std::optional<HeardRound> round{};
};

// Adds the room's round. Work of an earlier one comes last, and is never stuck.
RoomView with_round(RoomView view, const std::optional<HeardRound>& heard, Time now);

// The same view, some time later, while the remote has not answered yet.
RoomView while_waiting(RoomView view, Duration since_it_was_made);

// Throws Error only when the room has never been reached.
RoomView look_at_the_room(RoomReader& room_reader, const Clock& clock);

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
