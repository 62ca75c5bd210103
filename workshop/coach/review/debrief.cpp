#include "review/debrief.hpp"

#include "formats/workspace_format.hpp"
#include "model/files/code.hpp"
#include "model/files/layout.hpp"
#include "model/source/source_text.hpp"
#include "text/strings.hpp"

namespace kata {
namespace {

constexpr int entries_to_show = 2000;
constexpr std::size_t longest_file = 200'000;

}  // namespace

Timeline moments_to_show(const Manifest& pair, std::optional<int> round, const Archive& archive) {
  Timeline timeline;
  for (PairsWork& work : work_in(timeline_of(archive.journals_of(pair, entries_to_show)))) {
    if (round.value_or(work.round) == work.round) timeline = std::move(work.timeline);
  }
  std::erase_if(timeline, [](const Moment& moment) {
    return !moment.entry.is_numbered() && moment.entry.event != Event::start &&
           moment.entry.event != Event::pass;
  });
  return timeline;
}

Paths files_to_show(const Snapshot& files) {
  const Snapshot code = layout_of(files).production_code(files);
  Paths paths = paths_of(code) + paths_of(layout_of(files).test_code(files));
  std::erase_if(paths, [&](const auto& path) {
    const File& file = files.at(path);
    return file.kind == File::Kind::link || file.text.size() > longest_file || contains(file.text, {"\0", 1});
  });
  std::stable_partition(paths.begin(), paths.end(), [&](const auto& path) {
    return code.contains(path) && !ending_of(path).starts_with(".h");
  });
  std::stable_partition(paths.begin(), paths.end(), is_typed_code);
  return paths;
}

std::string file_changed_by(const Moment& moment, const Timeline& moments, const Archive& archive) {
  const Moment* before = &moment;
  while (before != moments.data() && before->entry.code == moment.entry.code) --before;
  const Snapshot files = archive.files_at(moment.entry.commit);
  const Paths changed = changed_paths(archive.files_at(before->entry.commit), files);
  for (const auto& path : files_to_show(files)) {
    if (is_typed_code(path) && includes(changed, path)) return path;
  }
  return "";
}

std::vector<ColouredLine> coloured_lines_of(const std::string& path, const std::string& text) {
  const Names colours = {"", "keyword", "literal", "literal", "comment"};  // In the order of Token::Kind.
  const std::string unix_text = replaced(text, "\r\n", "\n");
  std::vector<ColouredLine> lines(1);
  for (const Token& token : tokens_in(unix_text)) {
    const std::string& colour = colours.at(is_cpp_file(path) ? static_cast<int>(token.kind) : 0);
    for (const char letter : token.text) {
      if (letter == '\n') {
        lines.emplace_back();
      } else {
        if (lines.back().empty() || lines.back().back().kind != colour) lines.back().push_back({colour, ""});
        lines.back().back().text += letter;
      }
    }
  }
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

}  // namespace kata
