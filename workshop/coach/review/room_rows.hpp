#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "model/entry.hpp"

namespace kata {

// The latest that one clone's journal says. The names are from the ref, which even a damaged journal has.
struct Report {
  std::string pair;
  std::string exercise;
  std::optional<Entry> latest{};
  std::string problem{};
  // When the room saw it arrive, if it was watching. That does not depend on the laptop's clock.
  std::optional<Time> arrived{};
};

// One pair on one exercise.
struct Row {
  std::string pair;
  std::string exercise;  // As in refs: tennis-match.
  std::string exercise_name{};
  int runs = 0;
  Progress progress{};
  std::vector<Mark> recent{};
  std::optional<std::chrono::milliseconds> red_for{};
  std::optional<std::chrono::milliseconds> silent_for{};
  std::string problem{};
  bool has_moved_on = false;  // The pair has been heard from since, on another exercise.

  bool is_stale() const;
  bool looks_stuck() const;
  // "stale", "stuck?", "moved on", a problem, or nothing.
  std::string note() const;
};

// Partners share a row. Pairs who look stuck come first, and the rest by name: this is not a ranking.
std::vector<Row> rows_from(const std::vector<Report>& reports, Time now);

}  // namespace kata
