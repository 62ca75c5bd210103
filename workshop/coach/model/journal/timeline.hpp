#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/exercises/round.hpp"
#include "model/journal/entry.hpp"

namespace kata {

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

// Laptops' clocks may be wrong. Every correction of a time is worked out here.

// A presence shows when it was sent only to within the time between two looks at the room.
inline constexpr std::chrono::seconds longest_gap_for_comparing_clocks{30};

// What to add to the times of a laptop whose presence has just arrived. A small difference may be only the
// delay, and counts as none.
Duration offset_shown_by(const Presence& presence, Time arrived);

// What to add to each journal's times so that nothing comes before its cause. Each begins at its `measured`
// offset, and is moved forward no further than is needed.
std::vector<Duration> clock_offsets_of(const std::vector<History>& journals, std::vector<Duration> measured);

// How long ago a round was announced. The room's clock is the same for all, so it is trusted first. And a
// round cannot be older than this laptop's last look, which did not find it.
Duration age_of(const Round& round, Time now, std::optional<Time> now_by_the_room,
                std::optional<Duration> since_last_look);

}  // namespace kata
