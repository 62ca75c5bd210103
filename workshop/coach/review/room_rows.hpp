#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/exercises/round.hpp"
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

}  // namespace kata
