#include "adapters/git/ignored_paths.hpp"

namespace kata {

std::set<std::string> IgnoredPaths::among(const Paths& paths) {
  const std::lock_guard guard(mutex_);
  if (age_.elapsed() > std::chrono::seconds(5)) {
    is_ignored_.clear();
    age_ = {};
  }
  Paths unknown = paths;
  std::erase_if(unknown, [&](const auto& path) { return is_ignored_.contains(path); });
  if (!unknown.empty()) ask_about(unknown);
  std::set<std::string> ignored;
  for (const auto& path : paths) {
    if (is_ignored_.at(path)) ignored.insert(path);
  }
  return ignored;
}

void IgnoredPaths::ask_about(const Paths& paths) {
  const bool can_ask = git_.has_repository();
  std::string questions;
  for (const auto& path : paths) {
    is_ignored_[path] = !can_ask && (path == "build" || path == "kata" || path.starts_with("cmake-build-") ||
                                     path.starts_with('.'));
    questions += "./" + path + '\0';  // So that no name is taken for a pattern.
  }
  if (!can_ask) return;
  for (const auto& answer : split(git_.attempt({"check-ignore", "-z", "--stdin"}, questions).out, '\0'))
    is_ignored_[answer.substr(2)] = true;
}

void IgnoredPaths::forget() {
  const std::lock_guard guard(mutex_);
  is_ignored_.clear();
}

}  // namespace kata
