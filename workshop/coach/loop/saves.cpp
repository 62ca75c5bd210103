#include "loop/saves.hpp"

#include <algorithm>
#include <set>
#include <thread>
#include <utility>

namespace kata {

std::optional<Snapshot> Saves::next() {
  using std::chrono::milliseconds;
  if (!is_waiting()) wake_ups_.wait(milliseconds(250));
  Snapshot code = workspace_.code();
  if (code == seen_) return std::nullopt;
  // A save can be several writes, renames or files. Let them end, but do not wait for ever.
  for (int look = 0, patience = 25; look < patience; ++look) {
    std::this_thread::sleep_for(milliseconds(2));
    const Snapshot earlier = std::exchange(code, workspace_.code());
    if (code == earlier && !looks_half_saved(code)) break;
  }
  if (code == seen_) return std::nullopt;
  watch_folders_of(code);
  return seen_ = std::move(code);
}

// Editors empty a file, or move it away, just before they write it.
bool Saves::looks_half_saved(const Snapshot& code) const {
  if (!seen_) return false;
  const Words changed = changed_paths(*seen_, code);
  return std::any_of(changed.begin(), changed.end(),
                     [&](const auto& path) { return !code.contains(path) || code.at(path).text.empty(); });
}

void Saves::watch_folders_of(const Snapshot& code) {
  std::set<fs::path> folders;
  for (const auto& [path, file] : code) folders.insert((workspace_.root() / path).parent_path());
  wake_ups_.watch({folders.begin(), folders.end()});
}

}  // namespace kata
