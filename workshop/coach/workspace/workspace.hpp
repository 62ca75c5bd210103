#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "model/error.hpp"
#include "model/exercises/exercise.hpp"
#include "model/files/layout.hpp"
#include "model/journal/journal.hpp"
#include "ports/project.hpp"
#include "ports/workspace.hpp"
#include "text/text.hpp"

namespace kata {

// The means to alter a workspace, which only a Change can use.
class Writers {
 public:
  Writers(WorkingCopy& files, Branch& branch) : files_(files), branch_(branch) {}

 private:
  friend class Change;

  WorkingCopy& files_;
  Branch& branch_;
};

// Where a pair works: its files, journal, branch and notes.
struct Workspace {
  // Enough entries to tell how things stand.
  static constexpr int recent = 40;

  Manifest manifest;
  const WorkingCopy& disk;
  Journal& journal;
  const Branch& branch;
  Notes& notes;
  const Clock& clock;
  Writers writers;

  Timeline recent_timeline() const {
    auto rounds = rounds_of(timeline_of(journal.journals_of(manifest, recent)));
    return rounds.empty() ? Timeline{} : std::move(rounds.back());
  }
};

// The end of a journal, with amendments folded: as much of it as is enough, or else all. Most questions are
// about the last few runs, and so cost the same however long the journal is.
History latest_until(const Journal& journal, const std::function<bool(const History&)>& is_enough);

inline const std::string lack_of_a_pair =
    "this clone has no pair's branch yet: run " + the_coach + " start --here --pair ab-cd";

struct Replaced {
  Paths changed{};
  Paths saved_meanwhile{};  // These were left as the editor saved them.
};

// The one way to change a workspace's files, branch or journal. While it exists, no other coach does.
// Whatever throws Refusal has changed no file.
class Change {
 public:
  // Throws Refusal when the owner of an adopted folder has checked out another branch.
  explicit Change(const Workspace& workspace);

  // Accepts that branch. Its files are a new beginning, which no undo or revert goes back beyond by itself.
  static void follow_the_owner(const Workspace& workspace);

  const History& recent() const { return recent_; }
  // Fills in the entry's time, names and status.
  const Entry& note(Entry entry, const Snapshot& files);
  // Makes sure that the files can be got back, and returns the number for `kata undo`.
  int keep(const Snapshot& files);
  // Whatever it removes or overwrites is first put into the journal, unless that or the last commit has it.
  Replaced replace(const Snapshot& recorded, const Snapshot& wanted);

  // Writes the workspace's manifest to its kata.toml.
  void store_the_manifest();

  // Replaces the files with those of the commit, and moves the branch there.
  Replaced check_out(const std::string& commit, const Snapshot& recorded);

  // Removes what an approval test has left, once its text is the approved one.
  void discard(const Received& received);

  Branch& branch() const { return workspace_.writers.branch_; }

  // Finishing a merge after files were replaced would silently drop the partner's side of it.
  Branch::State require_no_unfinished_command();
  Branch::State require_the_pairs_branch();
  void commit(const std::string& message, Hooks hooks = Hooks::skip, const Snapshot* as_tested = nullptr);
  // Makes a branch rescue/… of what is committed, and returns its name.
  std::string rescue();

 private:
  [[noreturn]] void refuse(const std::string& why);
  void keep_displaced_saves();
  bool is_stored(const Snapshot& files, const Paths& at_risk) const;

  const Workspace& workspace_;
  WorkingCopy& files_;
  std::unique_ptr<WorkingCopy::Lock> lock_;
  History recent_;
};

// "4m", "90s", or a bare number of minutes. Throws Error for anything else.
std::chrono::seconds turn_length_in(const std::string& text);
// Counts down to a stored deadline, and stores one if no turn of that length is under way.
// Negative once the turn is over.
Duration time_left_in_turn(std::chrono::seconds length, Notes& notes, const Clock& clock);
void end_turn(Notes& notes);

// Only what the last run has received may be approved: an older file may hold output that was wrong.
void note_received(const std::vector<Received>& received, Notes& notes);
bool is_from_the_last_run(const Received& received, const Notes& notes);

// The number of the room's round that a workspace is in, which each entry of its journal repeats. 0 for none.
inline int joined_round(const Notes& notes) {
  return whole_number(trimmed(body_of_note(notes.read("round")))).value_or(0);
}

inline void note_joined_round(int number, Notes& notes) {
  notes.write("round", as_a_note(std::to_string(number) + "\n"));
}

struct Assessment {
  Progress progress;           // Not known when the pair's own code does not compile.
  Run obstacle;                // Of the first check that did not pass, if any.
  int tests_of_behaviour = 0;  // Of a refactoring: those that passed.

  // The first example that fails, in the check's own words. Empty when nothing ran and failed.
  std::string because() const;
};

// Runs an exercise's hidden checks on a pair's code, up to the first that fails.
Assessment assess(const Exercise& exercise, const Snapshot& code, const TestRunner& runner,
                  const RunOptions& options = {});
// Writes the progress into the journal, if that is news, and returns it. Code that was typed, and that the
// checks cannot be built with, says nothing about the steps: then the last progress stands.
Progress note_progress(const Workspace& workspace, const Assessment& assessment, const Snapshot& files);

}  // namespace kata
