#include "model/approvals.hpp"

#include <algorithm>

#include "model/code.hpp"

namespace kata {
namespace {

// How many lines to pass on each side until the two agree again. It looks only so far.
std::pair<std::size_t, std::size_t> next_agreement(const Pieces& old_lines, std::size_t old_at,
                                                   const Pieces& new_lines, std::size_t new_at) {
  constexpr std::size_t farthest = 40;
  for (std::size_t distance = 1; distance <= farthest; ++distance) {
    for (std::size_t removed = 0; removed <= distance; ++removed) {
      const std::size_t added = distance - removed;
      if (old_at + removed < old_lines.size() && new_at + added < new_lines.size() &&
          old_lines[old_at + removed] == new_lines[new_at + added])
        return {removed, added};
    }
  }
  return {std::min(old_lines.size() - old_at, farthest), std::min(new_lines.size() - new_at, farthest)};
}

}  // namespace

std::string Received::approved_path() const {
  const std::string_view mark = ".received.";
  return std::string(path).replace(path.rfind(mark), mark.size(), ".approved.");
}

bool is_received_file(std::string_view path) { return contains(file_name_of(path), ".received."); }

bool is_approval_file(std::string_view path) {
  return is_received_file(path) || contains(file_name_of(path), ".approved.");
}

Pieces difference_between(const std::string& approved, const std::string& received) {
  const Pieces old_lines = lines_of(approved);
  const Pieces new_lines = lines_of(received);
  Pieces difference;
  for (std::size_t old_at = 0, new_at = 0; old_at < old_lines.size() || new_at < new_lines.size();) {
    if (old_at < old_lines.size() && new_at < new_lines.size() && old_lines[old_at] == new_lines[new_at]) {
      ++old_at;
      ++new_at;
      continue;
    }
    if (old_at > 0 && new_at > 0 && old_lines[old_at - 1] == new_lines[new_at - 1])
      difference.push_back("  " + old_lines[old_at - 1]);
    auto [removed, added] = next_agreement(old_lines, old_at, new_lines, new_at);
    for (; removed > 0; --removed) difference.push_back("- " + old_lines[old_at++]);
    for (; added > 0; --added) difference.push_back("+ " + new_lines[new_at++]);
  }
  return difference;
}

}  // namespace kata
