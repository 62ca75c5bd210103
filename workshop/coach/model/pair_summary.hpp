#pragma once

#include "model/names.hpp"
#include "model/presence.hpp"
#include "model/timeline.hpp"

namespace kata {

// The latest that one clone's journal says. The names are from its ref, which even a damaged journal has.
struct Report {
  std::string pair;
  std::string exercise;  // As in refs: tennis-match.
  History latest{};
  std::string problem{};
  std::optional<Presence> presence{};
  Duration clock_is_behind{0};  // Known once the room has seen a presence arrive.
};

// What the reports of one pair on one exercise come to. It holds at any time, so it need not be made again
// until there is news. Its times are on the facilitator's clock.
struct PairSummary {
  std::string pair;
  std::string exercise;
  std::string problem{};
  int runs = 0;
  Progress progress{};
  std::vector<Mark> recent{};
  std::optional<Time> last_deed{};
  std::optional<Time> last_seen_watching{};
  std::optional<RedSpell> red{};
  Names drivers{};  // Of an ensemble.
  int round = 0;    // Of their latest work, or 0.
};

// One for each pair and exercise, in the order of their names.
std::vector<PairSummary> summaries_of(const std::vector<Report>& reports);

}  // namespace kata
