#include "review/retro.hpp"

#include <algorithm>
#include <set>

#include "model/names.hpp"
#include "review/page.hpp"
#include "system/clock.hpp"
#include "system/git_objects.hpp"
#include "system/journal.hpp"
#include "system/syntax.hpp"

namespace kata {
namespace {

constexpr int most_entries = 5000;              // Of each journal, the latest.
constexpr std::size_t diff_budget = 2'000'000;  // Characters, shared by all moments.
constexpr std::size_t complexity_samples = 24;

std::vector<Moment> moments_in(const Git& git, const Words& refs) {
  std::vector<Moment> moments;
  std::set<std::string> met;  // A clone may hold its own journal twice: as written, and as fetched.
  for (const auto& ref : refs) {
    for (auto& entry : with_progress_folded(read_journals(git, {ref}, most_entries))) {
      if (met.insert(entry.commit).second) moments.push_back({std::move(entry)});
    }
  }
  std::stable_sort(moments.begin(), moments.end(),
                   [](const auto& one, const auto& other) { return one.entry.time < other.entry.time; });
  return moments;
}

void add_diff(Moment& moment, const std::string& patch, std::size_t most) {
  bool is_in_header = true;
  for (const auto& line : lines_of(patch)) {
    is_in_header = line.starts_with("diff --git ") || (is_in_header && !line.starts_with("@@"));
    if (is_in_header && !line.starts_with("diff --git ")) continue;
    if (line.starts_with('+') || line.starts_with('-')) ++moment.lines_changed;
    if (moment.diff.size() <= 4 * most) moment.diff += line + "\n";
  }
  moment.diff = clipped(moment.diff, most);
}

void add_diffs(const Git& git, std::vector<Moment>& moments) {
  std::string commits;
  std::map<std::string, Moment*> by_commit;
  for (auto& moment : moments) {
    commits += moment.entry.commit + "\n";
    by_commit[moment.entry.commit] = &moment;
  }
  const std::size_t most = std::min<std::size_t>(20'000, diff_budget / moments.size());
  const Words command = {"diff-tree", "--stdin", "--patch", "--unified=2", "--no-prefix", "--format=%x00%H"};
  // If the diffs are too much for one read, those that arrived are still shown.
  for (const auto& record : split(git.attempt(command, commits).out, '\0')) {
    if (const auto found = by_commit.find(first_line(record)); found != by_commit.end())
      add_diff(*found->second, record, most);
  }
}

void add_complexity(const Git& git, std::vector<Moment>& moments) {
  std::vector<Moment*> sample;
  Words sources;
  const std::size_t count = std::min(complexity_samples, moments.size());
  for (std::size_t at = 0; at < count; ++at) {
    sample.push_back(&moments[count == 1 ? 0 : at * (moments.size() - 1) / (count - 1)]);
    std::string& source = sources.emplace_back();
    for (const auto& [path, file] : within(snapshot_at(git, sample.back()->entry.commit), {"src/"})) {
      if (is_cpp_file(path)) source += file.text + "\n";
    }
  }
  const auto decisions = decisions_in(sources);
  for (std::size_t at = 0; at < decisions.size(); ++at) sample[at]->decisions = decisions[at];
}

Json json_of(const Moment& moment) {
  const Entry& entry = moment.entry;
  Json json = {{"event", name_of(entry.event)},
               {"time", entry.time.time_since_epoch().count()},
               {"driver", clipped(entry.driver, 60)},
               {"done", entry.standing.progress.done},
               {"diff", moment.diff}};
  if (moment.decisions) json["decisions"] = *moment.decisions;
  if (entry.event != Event::run) return json;
  json["verdict"] = name_of(entry.run.verdict());
  json["summary"] = summary_of(entry.run);
  if (!entry.run.tests.empty()) json["tests"] = entry.run.passed + entry.run.failed;
  if (!entry.run.failures.empty()) {
    const Failure& first = entry.run.failures.front();
    json["failure"] = clipped(trimmed(place_of(first) + "  " + first.test) + "\n" + first.message, 500);
  }
  return json;
}

}  // namespace

Retrospective retrospective_of(const Git& git, const std::string& pair, const std::string& exercise) {
  const Words refs = lines_of(git.run({"for-each-ref", "--count=16", "--format=%(refname)", own_journal_ref,
                                       journal_refs_of(pair, exercise)}));
  std::vector<Moment> moments = moments_in(git, refs);
  if (!moments.empty()) add_diffs(git, moments);
  if (can_read_syntax()) add_complexity(git, moments);
  Story story = story_of(moments, now());
  return {pair, exercise, std::move(moments), std::move(story)};
}

Json summary_json_of(const Retrospective& retrospective) {
  const Story& story = retrospective.story;
  return {{"pair", retrospective.pair},
          {"exercise", retrospective.exercise},
          {"runs", story.runs},
          {"hand_overs", story.hand_overs},
          {"undos", story.undos},
          {"longest_red_seconds", story.longest_red.count() / 1000},
          {"biggest_step_lines", story.biggest_step},
          {"never_seen_failing", story.never_seen_failing},
          {"runs_by_driver", story.runs_by_driver},
          {"questions", story.runs > 0 ? questions_from(story) : Words{}}};
}

std::string page_of(const Retrospective& retrospective) {
  Json data = summary_json_of(retrospective);
  data["facts"] = data["moments"] = Json::array();
  for (const auto& [heading, value] : facts_of(retrospective.story))
    data["facts"].push_back(Json::array({heading, value}));
  for (const auto& moment : retrospective.moments) data["moments"].push_back(json_of(moment));
  return page_with("retro", data);
}

}  // namespace kata
