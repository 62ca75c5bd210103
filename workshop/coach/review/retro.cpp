#include "review/review.hpp"

#include <algorithm>

#include "formats/workspace_format.hpp"
#include "model/files/layout.hpp"
#include "model/files/snapshot.hpp"
#include "model/source/source.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

int count_of(Event event, const Timeline& timeline) {
  return static_cast<int>(std::ranges::count_if(timeline, [&](const Moment& moment) {
    return moment.entry.event == event && !moment.entry.is_refused;
  }));
}

constexpr int most_entries = 5000;              // Of each journal, the latest.
constexpr std::size_t diff_budget = 2'000'000;  // Characters, shared by all moments.
constexpr std::size_t complexity_samples = 24;

// Of each file's header, only the line that names it.
Strings body_of(const std::string& patch) {
  Strings lines;
  bool is_in_header = true;
  for (auto& line : lines_of(patch)) {
    const bool names_a_file = line.starts_with("diff --git ");
    is_in_header = names_a_file || (is_in_header && !line.starts_with("@@"));
    if (names_a_file || !is_in_header) lines.push_back(std::move(line));
  }
  return lines;
}

int lines_changed_in(const Strings& body) {
  int count = 0;
  bool is_in_code = true;
  for (const auto& line : body) {
    if (line.starts_with("diff --git ")) is_in_code = is_typed_code(line);  // It ends in the file's path.
    if (is_in_code && (line.starts_with('+') || line.starts_with('-'))) ++count;
  }
  return count;
}

void add_complexity(const Timeline& timeline, const Archive& archive, std::vector<Edit>& edits) {
  const std::size_t count = std::min(complexity_samples, timeline.size());
  for (std::size_t sample = 0; sample < count; ++sample) {
    const std::size_t at = count == 1 ? 0 : sample * (timeline.size() - 1) / (count - 1);
    const Snapshot files = archive.files_at(timeline[at].entry.commit);
    for (const auto& [path, file] : cpp_files_of(layout_of(files).production_code(files)))
      edits[at].decisions = edits[at].decisions.value_or(0) + decisions_in(file.text);
  }
}

Story story_of(const Timeline& timeline, const std::vector<Edit>& edits) {
  Story story{.runs = count_of(Event::run, timeline),
              .hand_overs = count_of(Event::pass, timeline),
              .undos = count_of(Event::undo, timeline),
              .reverts = count_of(Event::revert, timeline),
              .catch_ups = count_of(Event::catch_up, timeline),
              .progress = progress_of(timeline)};
  for (std::size_t at = 0; at < timeline.size(); ++at) {
    const Entry& entry = timeline[at].entry;
    if (entry.event == Event::run) ++story.verdicts[entry.run.verdict()];
    if (!timeline[at].is_driven) continue;
    ++story.runs_by_driver[entry.driver];
    story.biggest_step = std::max(story.biggest_step, edits.at(at).lines_changed);
  }
  story.is_alone = story.hand_overs == 0 && !timeline.empty() && timeline.back().entry.pair == unnamed_pair;
  for (const RedSpell& red : red_spells_of(timeline)) {
    if (red.length() <= story.longest_red) continue;
    story.longest_red = red.length();
    story.longest_red_test = red.first_failing_test;
  }
  for (const NewTest& test : never_seen_failing(timeline)) story.never_seen_failing.push_back(test.name);
  return story;
}

Retrospective retrospective_of(const Manifest& pair, PairsWork work, const Archive& archive) {
  Timeline& timeline = work.timeline;
  Commits commits;
  for (const Moment& moment : timeline) commits.push_back(moment.entry.commit);
  auto patches = archive.changes_by(commits);
  if (timeline.front().entry.event == Event::start)
    patches.erase(commits.front());  // It removed the last round's code.

  const auto longest_diff = std::min<std::size_t>(20'000, diff_budget / commits.size());
  std::vector<Edit> edits;
  for (const auto& commit : commits) {
    const Strings body = body_of(patches[commit]);
    edits.push_back({clipped(joined(body, "\n"), longest_diff), lines_changed_in(body)});
  }
  add_complexity(timeline, archive, edits);
  Story story = story_of(timeline, edits);
  return {pair, std::move(timeline), std::move(edits), std::move(story), work.round};
}

constexpr int entries_to_show = 2000;
constexpr std::size_t longest_file = 200'000;

}  // namespace

std::vector<Retrospective> retrospectives_of(const Manifest& pair, const Archive& archive) {
  std::vector<Retrospective> rounds;
  for (PairsWork& work : work_in(timeline_of(archive.journals_of(pair, most_entries))))
    rounds.push_back(retrospective_of(pair, std::move(work), archive));
  if (rounds.empty()) rounds.push_back({pair});
  return rounds;
}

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
