#pragma once

#include <functional>

#include "model/files/names.hpp"
#include "model/journal/timeline.hpp"
#include "ports/branch.hpp"
#include "ports/journal.hpp"
#include "ports/laptop.hpp"
#include "ports/working_copy.hpp"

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

}  // namespace kata
