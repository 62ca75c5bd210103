#pragma once

#include "model/names.hpp"
#include "model/timeline.hpp"
#include "ports/branch.hpp"
#include "ports/clock.hpp"
#include "ports/journal.hpp"
#include "ports/notes.hpp"
#include "ports/repository.hpp"
#include "ports/working_copy.hpp"

namespace kata {

// Where a pair works, as the roles that play a part there.
struct Workspace {
  // Enough entries to tell how things stand.
  static constexpr int recent = 40;

  Manifest manifest;
  WorkingCopy& disk;
  Journal& journal;
  Branch& branch;
  Repository& repository;
  Notes& notes;
  const Clock& clock;

  Timeline recent_timeline() const { return timeline_of(journal.journals_of(manifest, recent)); }
};

}  // namespace kata
