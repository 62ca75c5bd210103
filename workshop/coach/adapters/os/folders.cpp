#include "adapters/os/folders.hpp"

#include <mutex>
#include <set>
#include <utility>
#include "model/error.hpp"

namespace kata {
namespace {

std::mutex folders_mutex;
std::multiset<fs::path> folders_in_use;

bool is_in_use(const fs::path& folder) {
  const std::lock_guard guard(folders_mutex);
  return folders_in_use.contains(folder);
}

std::error_code try_to_make(const fs::path& folder) {
  std::error_code refusal;
  if (is_in_use(folder)) {
    require_folder(folder);
  } else {
    create_directory(with_its_folder(folder), refusal);
  }
  return refusal;
}

}  // namespace

void make_folder(const fs::path& folder) {
  if (const auto refusal = try_to_make(folder))
    throw fs::filesystem_error("cannot make a folder", folder, refusal);
}

const fs::path& with_its_folder(const fs::path& path) {
  const fs::path folder = path.parent_path();
  std::error_code reported_by_the_write;
  if (folder.has_relative_path() && !is_directory(folder, reported_by_the_write)) try_to_make(folder);
  return path;
}

void require_folder(const fs::path& workspace) {
  if (!is_directory(workspace))
    throw Error(workspace.string() +
                " has been moved, renamed or deleted: go to where it is now, and start kata there");
}

FolderInUse::FolderInUse(fs::path folder) : folder_(std::move(folder)) {
  const std::lock_guard guard(folders_mutex);
  folders_in_use.insert(folder_);
}

FolderInUse::~FolderInUse() {
  const std::lock_guard guard(folders_mutex);
  folders_in_use.erase(folders_in_use.find(folder_));
}

}  // namespace kata
