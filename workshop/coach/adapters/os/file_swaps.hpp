#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "adapters/os/files.hpp"

namespace kata {

// Git stores only whether a file can be run. So a note remembers any other unusual permissions, such as 0600,
// for when the coach brings that file back.
class FileModes {
 public:
  FileModes(fs::path root, const fs::path& notes_folder);

  void remember(const Paths& paths);

  // Those that the file has or, if it is gone, had. Nothing for the usual ones of a new file.
  std::optional<fs::perms> of(const std::string& path) const;

 private:
  fs::path root_;
  fs::path note_;
  std::map<std::string, fs::perms> unusual_;
};

// Replaces files beside an editor without ever overwriting one. The old file is moved aside, which is atomic,
// and the new one goes in only if its place is still empty. What was moved aside stays for a while, since an
// editor that had it open may yet write to it.
class FileSwaps {
 public:
  FileSwaps(fs::path root, fs::path aside) : root_(std::move(root)), aside_(std::move(aside)) {}

  // The new file gets `permissions`, but for whether it can be run. False when the file was saved meanwhile.
  // That save then stays in its place.
  bool exchange(const std::string& path, const std::optional<File>& expected,
                const std::optional<File>& wanted, std::optional<fs::perms> permissions) const;
  // For a coach that was killed with the old file aside, and the new one not yet in its place.
  void take_back_an_unfinished_exchange() const;

  // The files aside that are not as they were expected to be. The others are cleared away in time.
  std::vector<Snapshot> displaced() const;
  // From now on, it is expected to be as it is.
  void settle(const Snapshot& save) const;

 private:
  fs::path new_folder_for(const Snapshot& expected) const;

  fs::path root_;
  fs::path aside_;
};

}  // namespace kata
