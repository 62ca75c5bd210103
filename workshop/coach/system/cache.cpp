#include "system/cache.hpp"

#include <algorithm>
#include <chrono>
#include <vector>

#include "system/installation.hpp"

namespace kata {
namespace {

void remove_oldest(const fs::path& folder, std::size_t spared, std::chrono::minutes unless_younger_than) {
  std::error_code error;  // Another kata may be pruning too.
  std::vector<std::pair<fs::file_time_type, fs::path>> items;
  for (const auto& item : fs::directory_iterator(folder, error)) {
    items.emplace_back(item.last_write_time(error), item.path());
  }
  std::sort(items.begin(), items.end());
  items.resize(items.size() - std::min(spared, items.size()));
  for (const auto& [used, path] : items) {
    if (used < fs::file_time_type::clock::now() - unless_younger_than) remove_all(path, error);
  }
}

}  // namespace

fs::path object_cache() { return cache_folder() / "objects"; }

TemporaryFolder scratch_folder() { return TemporaryFolder(cache_folder() / "scratch"); }

void prune_cache() {
  remove_oldest(object_cache(), 1500, std::chrono::minutes(10));
  remove_oldest(cache_folder() / "scratch", 0, std::chrono::hours(24));
}

}  // namespace kata
