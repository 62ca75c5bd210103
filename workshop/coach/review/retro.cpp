#include "review/retro.hpp"

#include <algorithm>

#include "formats/workspace_format.hpp"
#include "model/files/code.hpp"
#include "model/files/layout.hpp"
#include "model/files/names.hpp"
#include "text/columns.hpp"

namespace kata {
namespace {

int count_of(Event event, const Timeline& timeline) {
  return static_cast<int>(std::count_if(timeline.begin(), timeline.end(), [&](const Moment& moment) {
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

void add_complexity(const Timeline& timeline, const Archive& archive, const CodeReader& reader,
                    std::vector<Edit>& edits) {
  std::vector<std::size_t> sample;
  std::vector<std::string> sources;
  const std::size_t count = std::min(complexity_samples, timeline.size());
  for (std::size_t at = 0; at < count; ++at) {
    sample.push_back(count == 1 ? 0 : at * (timeline.size() - 1) / (count - 1));
    std::string& source = sources.emplace_back();
    const Snapshot files = archive.files_at(timeline[sample.back()].entry.commit);
    for (const auto& [path, file] : cpp_files_of(layout_of(files).production_code(files)))
      source += file.text + "\n";
  }
  const auto decisions = reader.decisions_in(sources);
  for (std::size_t at = 0; at < decisions.size(); ++at) edits.at(sample[at]).decisions = decisions[at];
}

Retrospective retrospective_of(const Manifest& pair, PairsWork work, const Archive& archive,
                               const CodeReader& reader) {
  Timeline& timeline = work.timeline;
  Commits commits;
  for (const Moment& moment : timeline) commits.push_back(moment.entry.commit);
  auto patches = archive.changes_by(commits);

  std::vector<Edit> edits;
  std::vector<int> lines_changed;
  for (const auto& commit : commits) {
    const Strings body = body_of(patches[commit]);
    edits.push_back(
        {clipped(joined(body, "\n"), std::min<std::size_t>(20'000, diff_budget / commits.size()))});
    lines_changed.push_back(lines_changed_in(body));
  }
  if (reader.is_installed()) add_complexity(timeline, archive, reader, edits);
  Story story = story_of(timeline, lines_changed);
  return {pair, std::move(timeline), std::move(edits), std::move(story), work.round};
}

}  // namespace

Story story_of(const Timeline& timeline, const std::vector<int>& lines_changed) {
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
    story.biggest_step = std::max(story.biggest_step, lines_changed.at(at));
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

std::vector<Question> questions_from(const Story& story) {
  using About = Question::About;
  std::vector<Question> questions;
  const auto ask_if = [&](bool it_happened, const Question& question) {
    if (it_happened && questions.size() < 3) questions.push_back(question);
  };
  ask_if(story.longest_red > std::chrono::minutes(3), {About::long_red, story.longest_red_test});
  if (!story.never_seen_failing.empty())
    ask_if(true, {About::never_seen_failing, story.never_seen_failing.front()});
  int driven = 0;
  for (const auto& [driver, runs] : story.runs_by_driver) driven += runs;
  for (const auto& [driver, runs] : story.runs_by_driver)
    ask_if(story.runs_by_driver.size() > 1 && 4 * runs >= 3 * driven, {About::uneven_driving, driver});
  ask_if(story.reverts > 0, {About::reverts});
  ask_if(story.catch_ups > 0, {About::catch_up});
  ask_if(story.undos > 0, {About::undos});
  ask_if(story.biggest_step >= 15, {About::big_step});
  ask_if(!story.is_alone && story.hand_overs == 0 && story.runs >= 10, {About::no_hand_over});
  ask_if(story.hand_overs > 1, {About::hand_overs});
  return questions;
}

std::vector<Retrospective> retrospectives_of(const Manifest& pair, const Archive& archive,
                                             const CodeReader& reader) {
  std::vector<Retrospective> rounds;
  for (PairsWork& work : work_in(timeline_of(archive.journals_of(pair, most_entries))))
    rounds.push_back(retrospective_of(pair, std::move(work), archive, reader));
  return rounds.empty() ? std::vector<Retrospective>{{pair}} : rounds;
}

}  // namespace kata
