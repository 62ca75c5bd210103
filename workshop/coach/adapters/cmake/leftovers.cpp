#include "adapters/cmake/leftovers.hpp"

#include "adapters/cmake/mirror.hpp"

namespace kata {

Snapshot Leftovers::present() const {
  Snapshot stamps;
  for (const auto& folder : folders_) {
    for (const auto& path : paths_below(folder)) {
      const fs::path place = folder / path;
      stamps[place] = {is_regular_file(symlink_status(place)) ? stamp_of({place}) : "other"};
    }
  }
  return stamps;
}

void Leftovers::expect(const Snapshot& stamps) const { replace_file(note_, {note_of(stamps)}); }

void Leftovers::remove_what_is_new() const {
  const Snapshot expected = digests_in(note_);
  for (const auto& [path, stamp] : present()) {
    if (!expected.contains(path)) fs::remove_all(path);
  }
}

bool Leftovers::clear() const {
  if (!exists(note_)) return true;
  const Snapshot expected = digests_in(note_);
  bool is_intact = true;
  for (const auto& path : changed_paths(expected, present())) {
    std::error_code is_gone;
    fs::remove_all(path, is_gone);
    is_intact = is_intact && !expected.contains(path);
  }
  remove(note_);
  return is_intact;
}

}  // namespace kata
