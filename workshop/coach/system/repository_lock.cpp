#include "system/repository_lock.hpp"

#include <thread>
#include <vector>

#include "system/clock.hpp"

namespace kata {
namespace {

fs::path busy_sign(const fs::path& git_folder) { return git_folder / "kata/busy"; }

// Git's locks that were made since the sign went up.
std::vector<fs::path> suspect_locks(const fs::path& git_folder, fs::file_time_type since) {
  std::vector<fs::path> locks;
  std::error_code error;
  fs::recursive_directory_iterator item(git_folder, error);
  for (; !error && item != end(item); item.increment(error)) {
    if (item->path().filename() == "objects") item.disable_recursion_pending();
    std::error_code gone;
    if (item->path().extension() == ".lock" && item->last_write_time(gone) >= since) locks.push_back(*item);
  }
  return locks;
}

}  // namespace

RepositoryLock::RepositoryLock(const Git& git) : git_folder_(git.folder()), lock_(git_folder_ / "kata/turn") {
  std::error_code no_sign;
  const auto since = last_write_time(busy_sign(git_folder_), no_sign);
  if (no_sign) {
    write_file(busy_sign(git_folder_), {});
    return;
  }
  // A git command may have outlived the coach: let it finish first.
  const Stopwatch waiting;
  do {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  } while (!suspect_locks(git_folder_, since).empty() && waiting.elapsed() < std::chrono::seconds(1));
  for (const auto& lock : suspect_locks(git_folder_, since)) remove(lock);
}

RepositoryLock::~RepositoryLock() {
  std::error_code ignored;
  remove(busy_sign(git_folder_), ignored);
}

}  // namespace kata
