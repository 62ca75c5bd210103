#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "model/progress.hpp"
#include "model/run.hpp"

namespace kata {

using Time = std::chrono::sys_time<std::chrono::milliseconds>;

// `kept` is files saved untested before a command replaced them. `step` reports the progress of the run
// before.
enum class Event { run, kept, start, pass, take, catch_up, undo, revert, step };

struct Mark {
  Time time;
  Verdict verdict;
};

// Where a clone stands after an entry. Each entry repeats it, so that a room reads one commit a journal.
struct Standing {
  static constexpr std::size_t marks_kept = 20;

  int number = 0;  // Of the latest run or kept state.
  int runs = 0;
  std::vector<Mark> recent{};
  std::optional<Time> red_since{};  // Amber counts as red.
  Progress progress{};
};

// One commit of a journal.
struct Entry {
  Event event = Event::run;
  Time time{};
  std::string pair{};
  std::string exercise{};
  std::string driver{};
  Run run{};
  Standing standing{};
  std::string code{};    // Fingerprint of what is built.
  std::string files{};   // Fingerprint of the whole snapshot.
  std::string commit{};  // Known once the entry has been read back.

  bool is_numbered() const { return event == Event::run || event == Event::kept; }
  // The code came from somewhere else, so what went before is another person's turn.
  bool begins_a_turn() const {
    return event == Event::start || event == Event::take || event == Event::catch_up;
  }
  bool replaces_code() const { return begins_a_turn() || event == Event::undo || event == Event::revert; }
};

// Oldest first.
using History = std::vector<Entry>;

std::string name_of(Event event);
std::string iso_time(Time time);
Standing standing_after(Standing before, const Entry& entry);

// These return null when there is no such entry.
const Entry* last_run(const History& history);
const Entry* numbered(const History& history, int number);
// The last green run of this turn that preserved behaviour, else the turn's beginning.
const Entry* safe_point(const History& history);

// Gives each run the progress that was measured after it, and drops the `step` entries that reported it.
History with_progress_folded(History history);

}  // namespace kata
