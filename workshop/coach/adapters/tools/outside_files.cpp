#include "adapters/tools/outside_files.hpp"
#include "text/strings.hpp"

namespace kata {

void OutsideFiles::remember(const Paths& absolute_paths, fs::file_time_type build_began) {
  const std::lock_guard guard(mutex_);
  for (const auto& path : absolute_paths) stamps_[path];
  for (auto& [path, stamp] : stamps_) {
    std::error_code missing;
    const auto saved = fs::last_write_time(path, missing);
    const bool was_saved_meanwhile =
        !missing && saved > build_began && saved <= fs::file_time_type::clock::now();
    stamp = was_saved_meanwhile ? "unknown" : stamp_of({path});
  }
}

Paths OutsideFiles::changed() const {
  const std::lock_guard guard(mutex_);
  Paths paths;
  for (const auto& [path, stamp] : stamps_) {
    if (stamp != stamp_of({path})) paths.push_back(path);
  }
  return paths;
}

void OutsideFiles::forget() {
  const std::lock_guard guard(mutex_);
  stamps_.clear();
}

}  // namespace kata
