#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/time.hpp"
#include "model/verdict/run.hpp"

namespace kata {

// How far a pair's code has come through an exercise's steps. With no steps, it is not known.
struct Progress {
  int done = 0;
  int of = 0;
  std::string next{};     // The next step's goal; empty when all are done.
  bool preserved = true;  // False when a refactoring changed behaviour.

  bool is_known() const { return of > 0; }
  bool is_finished() const { return is_known() && done == of; }
  bool operator==(const Progress&) const = default;
};

// `kept` is files saved untested before a command replaced them. `step` amends what went before it.
enum class Event { run, kept, start, pass, take, catch_up, undo, revert, step };

using Commits = std::vector<std::string>;

struct Mark {
  Time time;
  Verdict verdict;
};

// Where a clone stands after an entry. Each entry repeats it, so that nobody has to read a whole journal.
struct Status {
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
  Time time{};  // By its own laptop's clock.
  std::string pair{};
  std::string exercise{};
  std::string driver{};
  Run run{};
  Status status{};
  bool is_confirming = false;           // Of a run: at this step, a new test may well pass at once.
  bool is_refused = false;              // Of a pass, or of the `step` that amends one: it reached nobody.
  std::string code{};                   // Fingerprint of what is built.
  std::string files{};                  // Fingerprint of the whole snapshot.
  std::vector<std::string> approved{};  // Of `kept`: the files that were approved next.

  std::string typed{};  // Fingerprint of the typed code. Old journals leave it empty.
  int round = 0;        // The room's round that the workspace was in, or 0.
  bool is_unchecked =
      false;  // Of a green run in a refactoring: no `step` has yet said whether behaviour is preserved.

  // These are known once the entry has been read back.
  Commits after{};  // The partners' latest entries that this laptop had seen.
  std::string commit{};
  std::string tree{};  // The same for the same files, on any laptop.

  std::string original{};  // Of a copy for the room: the commit that stayed on its laptop.

  // The same for an entry and its copy.
  const std::string& identity() const { return original.empty() ? commit : original; }
  bool is_numbered() const { return event == Event::run || event == Event::kept; }
  // The code came from somewhere else, so what went before is another person's turn.
  bool begins_a_turn() const {
    return event == Event::start || event == Event::take || event == Event::catch_up;
  }
  bool replaces_code() const { return begins_a_turn() || event == Event::undo || event == Event::revert; }
};

// The entries of one journal, oldest first.
using History = std::vector<Entry>;

std::string name_of(Event event);
Status status_after(Status before, const Entry& entry);
Status status_of(const History& history);

// These return null when there is no such entry.
const Entry* last_run(const History& history);
const Entry* numbered(const History& history, int number);
// The last green run of this turn that preserved behaviour, else the turn's beginning.
const Entry* safe_point(const History& history);

// The entry that brought these files: the one just before a run may hold the same code, untested.
const Entry& first_with_the_files_of(const Entry& entry, const History& history);

// Applies each `step` entry to what it amends, and drops it.
History with_amendments_folded(History history);

// That a laptop is watching, or has stopped, and what its clock said.
struct Presence {
  Time time;
  bool is_watching = false;
};

}  // namespace kata
