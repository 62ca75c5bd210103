#include "model/exercises/round.hpp"

#include <algorithm>

#include "text/columns.hpp"
#include "text/strings.hpp"

namespace kata {

bool Round::is_a_repeat() const { return includes(played, exercise); }

std::string name_of(Round::Carries carries) {
  return Names{"none", "exercises", "folder"}.at(static_cast<int>(carries));
}

bool stays_inside(const std::string& path) {
  const Strings parts = split(lowercase(path), '/');
  return !path.starts_with('/') && !includes(parts, "..") && !includes(parts, ".git");
}

std::optional<std::string> problem_with_round_files(const std::vector<Packed>& files, const Limits& limits) {
  std::size_t size = 0;
  for (const Packed& file : files) {
    if (!stays_inside(file.path) || includes(split(file.path, '/'), "."))
      return clipped(file.path, 200) + " would lie outside its folder, or in git's";
    if (!file.is_a_plain_file && !limits.takes_any_file)
      return clipped(file.path, 200) + " is a link, is over 8 MiB, or cannot be read";
    size += std::min(file.size, limits.bytes + 1);
  }
  if (files.size() > limits.files || size > limits.bytes) return "it is over the limit of " + limits.words;
  return std::nullopt;
}

std::vector<Packed> packing_list_of(const Snapshot& files) {
  std::vector<Packed> list;
  for (const auto& [path, file] : files)
    list.push_back({path, file.text.size(), file.has_content() && file.kind != File::Kind::link});
  return list;
}

}  // namespace kata
