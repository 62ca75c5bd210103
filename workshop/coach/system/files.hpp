#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "model/snapshot.hpp"

namespace kata {

namespace fs = std::filesystem;

inline constexpr std::uintmax_t largest_file = std::uintmax_t{8} << 20U;

// Follows links. Nothing when it is not a file that can be read.
std::optional<std::string> read_text(const fs::path& path);
// A link stays a link. Nothing, too, for a file above `largest_file`.
std::optional<File> read_file(const fs::path& path);
// Every file below the folder, links followed. A folder that is not there is empty.
Snapshot read_tree(const fs::path& folder, bool (*leave_out)(std::string_view path) = nullptr);

// These make the folders that they need, and throw Error when the disk refuses.
void write_file(const fs::path& path, const File& file);
void write_tree(const fs::path& folder, const Snapshot& files);
// A reader, or a crash, meets the old file or the new one and never a part.
void replace_file(const fs::path& path, const File& file);

bool has_files(const fs::path& folder);
// A digest of sizes and ages, which change when a package is upgraded.
std::string stamp_of(const Words& paths);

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

// Waits until no other thread or process holds the file. The system lets go even after kill -9.
class FileLock {
 public:
  explicit FileLock(const fs::path& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  int descriptor_;
};

}  // namespace kata
