#include "review/room_rows.hpp"

#include <algorithm>
#include <map>

#include "model/error.hpp"
#include "model/timeline.hpp"

namespace kata {
namespace {

using std::chrono::minutes;

constexpr minutes longest_gap_in_watching{5};
// After so long a silence, a pair is not stuck but has left.
constexpr minutes gone_home{60};

History on_the_rooms_clock(const Report& report) {
  History history = report.latest;
  for (Entry& entry : history) {
    entry.time += report.clock_is_behind;
    if (entry.standing.red_since) *entry.standing.red_since += report.clock_is_behind;
  }
  return history;
}

bool is_watching(const Report& report, Time now) {
  return report.presence && report.presence->is_watching &&
         now - (report.presence->time + report.clock_is_behind) < longest_gap_in_watching;
}

// Time alone says little: a pair that is red over a coffee break has made no attempt.
bool is_getting_nowhere(const RedSpell& red) {
  return red.attempts >= 6 || (red.attempts >= 3 && red.length() > minutes(5));
}

void describe(const Timeline& timeline, Time now, Row& row) {
  const Time latest = timeline.back().when;
  if (latest > now + minutes(1)) row.problem = "a laptop's clock is ahead";
  row.progress = progress_of(timeline);
  row.recent = recent_marks_of(timeline);
  row.drivers = drivers_of_an_ensemble(timeline);
  const Duration silence = std::max(now - latest, Duration(0));
  row.silent_for = silence;
  const auto red = present_red_of(timeline);
  if (!red) return;
  row.red_for = latest - red->began + (row.is_stale() ? Duration(0) : silence);
  row.failed_attempts = red->attempts;
  row.looks_stuck = is_getting_nowhere(*red) && silence < gone_home;
}

Row row_from(const std::vector<Report>& reports, Time now) {
  Row row{reports.front().pair, reports.front().exercise};
  std::vector<History> journals;
  for (const auto& report : reports) {
    if (!report.problem.empty()) row.problem = report.problem;
    if (report.latest.empty()) continue;
    if (flattened(report.latest.back().exercise) == report.exercise)
      row.exercise = report.latest.back().exercise;
    row.misses_rounds = row.misses_rounds || !report.latest.back().hears_rounds;
    row.runs += standing_of(report.latest).runs;
    row.is_watching = row.is_watching || is_watching(report, now);
    journals.push_back(on_the_rooms_clock(report));
  }
  if (const Timeline timeline = timeline_of(std::move(journals)); !timeline.empty())
    describe(timeline, now, row);
  return row;
}

void mark_what_was_left(std::vector<Row>& rows) {
  std::map<std::string, const Row*> present;
  for (const Row& row : rows) {
    const Row*& latest = present[row.pair];
    if (row.silent_for && (latest == nullptr || row.silent_for < latest->silent_for)) latest = &row;
  }
  for (Row& row : rows) {
    row.has_moved_on = row.silent_for && &row != present.at(row.pair);
    row.looks_stuck = row.looks_stuck && !row.has_moved_on;
  }
}

}  // namespace

std::vector<Row> rows_from(const std::vector<Report>& reports, Time now) {
  std::map<std::pair<std::string, std::string>, std::vector<Report>> by_row;
  for (const auto& report : reports) by_row[{report.pair, report.exercise}].push_back(report);
  std::vector<Row> rows;
  rows.reserve(by_row.size());
  for (const auto& [names, partners] : by_row) rows.push_back(row_from(partners, now));
  mark_what_was_left(rows);
  const auto need_of = [](const Row& row) { return row.looks_stuck ? row.failed_attempts : 0; };
  std::stable_sort(rows.begin(), rows.end(),
                   [&](const Row& one, const Row& other) { return need_of(one) > need_of(other); });
  return rows;
}

RoomView look_at_the_room(Lookout& lookout, const Clock& clock) {
  try {
    lookout.refresh();
    return {rows_from(lookout.reports(), clock.now())};
  } catch (const RoomTrouble& trouble) {
    const auto then = lookout.last_refreshed();
    if (!then) throw Error(trouble.what());
    return {rows_from(lookout.reports(), *then), trouble.what(), clock.now() - *then};
  }
}

}  // namespace kata
