#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "model/error.hpp"
#include "model/files/snapshot.hpp"
#include "text/text.hpp"

namespace kata {

namespace fs = std::filesystem;

// Makes the folders above it. If the disk refuses, the write that follows will say so. It throws Error rather
// than make the folder around a .git: a workspace that was moved must not come back at its old place.
const fs::path& with_its_folder(const fs::path& path);

// Throws Error, with the remedy.
void require_folder(const fs::path& workspace);

// Follows links. Nothing when it is not a file that can be read.
std::optional<std::string> read_text(const fs::path& path);
// A link stays a link. Nothing for a folder, or for what is not there.
std::optional<File> read_file(const fs::path& path);
// The same, but a link that leads nowhere, or a folder that cannot be listed, is an unreadable file.
std::optional<File> read_through_links(const fs::path& path);
// Editors add and remove files at any time, so a folder that is not there is empty.
std::vector<fs::path> entries_of(const fs::path& folder);
// Every file, link and folder below that one, relative to it. Links are not followed.
Paths paths_below(const fs::path& folder);

// Every file below the folder, links followed. A folder that is not there is empty.
Snapshot read_tree(const fs::path& folder, bool (*leave_out)(std::string_view path) = nullptr);

// These make the folders that they need, and throw Error when the disk refuses.
void write_file(const fs::path& path, const File& file);
void write_tree(const fs::path& folder, const Snapshot& files);
// A reader, or a crash, meets the old file or the new one and never a part.
void replace_file(const fs::path& path, const File& file);

Error cannot_write(const fs::path& path);

// Or is that folder itself. It goes by their names alone.
inline bool is_in(const fs::path& folder, const fs::path& path) {
  return (path / "").string().starts_with((folder / "").string());
}
bool has_files(const fs::path& folder);
// A digest of sizes and ages, which change when a package is upgraded.
std::string stamp_of(const std::vector<fs::path>& paths);
// Since it was last written or marked as used.
Duration age_of(const fs::path& path);
// When it was last written, by the clock of the machine that keeps it.
Time time_on_the_disk_of(const fs::path& path);
// Stays the same when the folder is renamed, and differs for a new folder at the same path.
std::string identity_of(const fs::path& folder);

// False when it is not there.
bool mark_as_used(const fs::path& path);

// Throws Error, with the remedy.
void require_free_space(const fs::path& folder);

// A new, empty folder that is removed with all that it holds.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const fs::path& parent);
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace kata
