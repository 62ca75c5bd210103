#include "review/room_rows.hpp"

#include <algorithm>
#include <map>

#include "model/advice.hpp"
#include "model/names.hpp"

namespace kata {
namespace {

using std::chrono::milliseconds;
using std::chrono::minutes;

constexpr minutes long_silence{5};

// One clone's standing, with its times moved onto the room's clock.
struct Heard {
  Time when;
  Standing standing;
};

Heard heard_from(const Report& report, Time now) {
  Heard heard{report.arrived.value_or(std::min(report.latest->time, now)), report.latest->standing};
  const milliseconds correction = heard.when - report.latest->time;
  for (auto& mark : heard.standing.recent) mark.time += correction;
  if (heard.standing.red_since) *heard.standing.red_since += correction;
  return heard;
}

// A red that one partner passes to the other is one red.
std::optional<Time> red_since(const std::vector<Heard>& clones, const std::vector<Mark>& marks) {
  if (marks.empty() || marks.back().verdict == Verdict::green) return std::nullopt;
  const auto green = std::find_if(marks.rbegin(), marks.rend(),
                                  [](const Mark& mark) { return mark.verdict == Verdict::green; });
  Time since = green.base()->time;
  for (const auto& [when, standing] : clones) {
    if (standing.red_since && (green == marks.rend() || *standing.red_since > green->time))
      since = std::min(since, *standing.red_since);
  }
  return since;
}

Row row_from(const std::vector<Report>& reports, Time now) {
  Row row{.pair = reports.front().pair,
          .exercise = reports.front().exercise,
          .exercise_name = reports.front().exercise};
  std::vector<Heard> clones;
  for (const auto& report : reports) {
    if (!report.problem.empty()) row.problem = report.problem;
    if (!report.latest) continue;
    if (report.latest->time > now + minutes(1)) row.problem = "a laptop's clock is ahead";
    if (flattened(report.latest->exercise) == row.exercise) row.exercise_name = report.latest->exercise;
    clones.push_back(heard_from(report, now));
  }
  std::sort(clones.begin(), clones.end(),
            [](const auto& one, const auto& other) { return one.when < other.when; });
  for (const auto& [when, standing] : clones) {
    row.runs += standing.runs;
    row.recent.insert(row.recent.end(), standing.recent.begin(), standing.recent.end());
    if (standing.progress.is_known()) row.progress = standing.progress;
    row.silent_for = now - when;
  }
  std::stable_sort(row.recent.begin(), row.recent.end(),
                   [](const auto& one, const auto& other) { return one.time < other.time; });
  if (const auto since = red_since(clones, row.recent)) row.red_for = std::max(now - *since, milliseconds(0));
  if (row.recent.size() > Standing::marks_kept)
    row.recent.erase(row.recent.begin(), row.recent.end() - Standing::marks_kept);
  return row;
}

void mark_what_was_left(std::vector<Row>& rows) {
  std::map<std::string, milliseconds> last_heard;
  for (const auto& row : rows) {
    if (!row.silent_for) continue;
    milliseconds& ago = last_heard.try_emplace(row.pair, *row.silent_for).first->second;
    ago = std::min(ago, *row.silent_for);
  }
  for (auto& row : rows) row.has_moved_on = row.silent_for && *row.silent_for > last_heard.at(row.pair);
}

}  // namespace

bool Row::is_stale() const { return silent_for > long_silence; }

bool Row::looks_stuck() const {
  return (red_for > long_red || (is_stale() && !progress.is_finished())) && silent_for < gone_home &&
         !has_moved_on;
}

std::string Row::note() const {
  Words notes;
  if (is_stale()) notes.emplace_back(has_moved_on ? "moved on" : "stale");
  if (looks_stuck()) notes.emplace_back("stuck?");
  if (!progress.preserved) notes.emplace_back("behaviour changed");
  if (!problem.empty()) notes.push_back(problem);
  return joined(notes, ", ");
}

std::vector<Row> rows_from(const std::vector<Report>& reports, Time now) {
  std::map<std::pair<std::string, std::string>, std::vector<Report>> by_row;
  for (const auto& report : reports) by_row[{report.pair, report.exercise}].push_back(report);
  std::vector<Row> rows;
  rows.reserve(by_row.size());
  for (const auto& [names, partners] : by_row) rows.push_back(row_from(partners, now));
  mark_what_was_left(rows);
  std::stable_partition(rows.begin(), rows.end(), [](const Row& row) { return row.looks_stuck(); });
  return rows;
}

}  // namespace kata
