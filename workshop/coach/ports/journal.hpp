#pragma once

#include <limits>
#include <map>
#include <string>
#include <vector>

#include "model/files/names.hpp"
#include "model/files/snapshot.hpp"
#include "model/journal/entry.hpp"

namespace kata {

// Journals to read: those that a workspace holds, or those of a whole room.
class Archive {
 public:
  virtual ~Archive() = default;

  // The last `most` entries of each of a pair's journals. What cannot be read is left out.
  virtual std::vector<History> journals_of(const Manifest& pair, int most) const = 0;
  virtual Snapshot files_at(const std::string& commit) const = 0;
  // What each entry changed, as a unified diff, by commit.
  virtual std::map<std::string, std::string> changes_by(const Commits& commits) const = 0;
};

// This clone's own journal, beside those that were fetched from the room.
class Journal : public Archive {
 public:
  static constexpr int all = std::numeric_limits<int>::max();

  // Throws Error when the journal is of a newer format, which must not be written to.
  virtual History latest(int most) const = 0;
  // Returns the entry with its commit, and with what it came after.
  virtual Entry append(Entry entry, const Snapshot& files) = 0;
};

}  // namespace kata
