#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/verdict/verdict.hpp"
#include "text/text.hpp"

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

// An entry in its place among those of all the pair's laptops.
struct Moment {
  Entry entry;
  std::size_t laptop = 0;
  Time when{};  // On one clock for the whole pair.
  // A run of code that was typed on that laptop, and did not just arrive there.
  bool is_driven = false;
  // False for a laptop that merely looks at old code while another has the keyboard.
  bool speaks_for_the_pair = true;

  bool is_verdict() const { return entry.event == Event::run && speaks_for_the_pair; }
};

// What a pair did, with causes before their effects.
using Timeline = std::vector<Moment>;

// The same in whatever order the journals come. They may be cut short at their beginnings.
// `measured` has the offsets of the clocks that the room has compared, by the journal's last commit.
Timeline timeline_of(std::vector<History> journals, std::map<std::string, Duration> measured = {});

// One for each round, the earliest first. None is empty.
std::vector<Timeline> rounds_of(Timeline timeline);

// One pair's work on one exercise in one round. The room, the code page and the retrospective all show this.
struct PairsWork {
  int round = 0;                       // 0 for none.
  std::vector<std::string> drivers{};  // Of an ensemble.
  Timeline timeline{};                 // Only the moments that speak for the pair. Never empty.
};
std::vector<PairsWork> work_in(Timeline timeline);

Progress progress_of(const Timeline& timeline);
std::vector<Mark> recent_marks_of(const Timeline& timeline);

// In an ensemble, which has three laptops or more: who has taken the keyboard, or typed, since the last pass,
// in that order. Empty for a pair.
std::vector<std::string> drivers_of_an_ensemble(const Timeline& timeline);

// A stretch without green.
struct RedSpell {
  Time began;
  Time ended;  // With the green, or else with its latest run.
  bool is_over = false;
  std::string first_failing_test{};
  int attempts = 0;  // Driven runs since the last that got further.

  Duration length() const { return ended - began; }
};

std::vector<RedSpell> red_spells_of(const Timeline& timeline);
std::optional<RedSpell> present_red_of(const Timeline& timeline);

// The rows of a parameterized test are one test.
TestNames without_rows(const TestNames& tests);

struct NewTest {
  std::string name;
  std::size_t moment;  // Where in the timeline it first ran.
  bool was_seen_failing = false;
};

// The tests that the pair wrote and still has. Not among them: those that came with a starter, a checkpoint
// or an undo, and those that only have a new name.
std::vector<NewTest> new_tests_in(const Timeline& timeline);
// Not compiling counts as failing, and a step that only confirms is excused.
std::vector<NewTest> never_seen_failing(const Timeline& timeline);

// Laptops' clocks may be wrong. These work out by how much.

// A presence shows when it was sent only to within the time between two looks at the room.
inline constexpr std::chrono::seconds longest_gap_for_comparing_clocks{30};

// What to add to the times of a laptop whose presence has just arrived. A small difference may be only the
// delay, and counts as none.
Duration offset_shown_by(const Presence& presence, Time arrived);

// What to add to each journal's times so that nothing comes before its cause. Each begins at its `measured`
// offset, and is moved forward no further than is needed.
std::vector<Duration> clock_offsets_of(const std::vector<History>& journals, std::vector<Duration> measured);

}  // namespace kata
