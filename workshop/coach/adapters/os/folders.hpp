#pragma once

#include <filesystem>

namespace kata {

namespace fs = std::filesystem;

// These two also make any folders above, and throw Error rather than make a FolderInUse that has gone.
void make_folder(const fs::path& folder);
// If the disk refuses, the write that follows will say so.
const fs::path& with_its_folder(const fs::path& path);

// Throws Error, with the remedy.
void require_folder(const fs::path& workspace);

// While this lives, no write makes that folder. Otherwise a workspace that a person moves during a run would
// come back at its old place, almost empty.
class FolderInUse {
 public:
  explicit FolderInUse(fs::path folder);
  FolderInUse(const FolderInUse&) = delete;
  FolderInUse& operator=(const FolderInUse&) = delete;
  ~FolderInUse();

 private:
  fs::path folder_;
};

}  // namespace kata
