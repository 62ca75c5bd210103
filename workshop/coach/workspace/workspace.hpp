#pragma once

#include "model/names.hpp"
#include "model/timeline.hpp"
#include "ports/branch.hpp"
#include "ports/clock.hpp"
#include "ports/journal.hpp"
#include "ports/notes.hpp"
#include "ports/working_copy.hpp"

namespace kata {

// The means to alter a workspace, which only a Change can use.
class Writers {
 public:
  Writers(FileWriter& files, Branch& branch) : files_(files), branch_(branch) {}

 private:
  friend class Change;

  FileWriter& files_;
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

  Timeline recent_timeline() const { return timeline_of(journal.journals_of(manifest, recent)); }
};

}  // namespace kata
