#include "review/review.hpp"

#include <algorithm>

#include "model/error.hpp"

namespace kata {
namespace {

using std::chrono::minutes;

constexpr minutes longest_gap_in_watching{5};
// After so long a silence, a pair is not stuck but has left.
constexpr minutes gone_home{60};

// Time alone says little: a pair that is red over a coffee break has made no attempt.
bool is_getting_nowhere(const RedSpell& red) {
  return red.attempts >= 6 || (red.attempts >= 3 && red.length() > minutes(5));
}

void add_what_they_did(const PairsWork& work, Time now, Row& row) {
  const Timeline& timeline = work.timeline;
  row.round = work.round;
  row.last_typed = timeline.front().when;
  for (const Moment& moment : timeline) {
    row.runs += moment.is_verdict() ? 1 : 0;
    if (moment.is_driven || moment.entry.replaces_code()) row.last_typed = moment.when;
  }
  row.progress = progress_of(timeline);
  row.recent = recent_marks_of(timeline);
  row.drivers = work.drivers;

  const Time last_activity = timeline.back().when;
  if (last_activity > now + minutes(1)) row.problem = "a laptop's clock is ahead";
  const Duration silence = std::max(now - last_activity, Duration(0));
  row.silent_for = silence;

  const auto red = present_red_of(timeline);
  if (!red) return;
  row.red_for = last_activity - red->began + (row.is_stale() ? Duration(0) : silence);
  if (row.is_stale() && row.red_for < minutes(1)) row.red_for.reset();
  row.failed_attempts = red->attempts;
  row.looks_stuck = is_getting_nowhere(*red) && silence < gone_home;
}

std::vector<Row> rows_of_one_pair(const std::vector<const Report*>& partners, Time now) {
  Row row{partners.front()->pair, partners.front()->exercise};
  std::vector<History> journals;
  std::map<std::string, Duration> clock_offsets;
  for (const Report* report : partners) {
    if (!report->problem.empty()) row.problem = report->problem;
    if (report->latest.empty()) continue;
    const Entry& last = report->latest.back();
    if (flattened(last.exercise) == report->exercise) row.exercise = last.exercise;
    // Those before the part of the journal that was read.
    row.runs += report->latest.front().status.runs - (report->latest.front().event == Event::run ? 1 : 0);
    const auto& presence = report->presence;
    if (presence && presence->is_watching &&
        presence->time + report->clock_is_behind > now - longest_gap_in_watching)
      row.is_watching = true;
    journals.push_back(report->latest);
    clock_offsets[last.commit] = report->clock_is_behind;
  }
  std::vector<Row> rows;
  for (const PairsWork& work : work_in(timeline_of(std::move(journals), clock_offsets))) {
    add_what_they_did(work, now, rows.emplace_back(row));
    row.runs = 0;
  }
  return rows.empty() ? std::vector{row} : rows;
}

// A pair that is in no round has left if it has been silent since before this one.
bool is_from_before(const HeardRound& heard, const Row& row, Time now) {
  if (row.round > 0) return row.round < heard.round.number;
  return row.is_stale() && row.silent_for > now - (heard.deadline - heard.round.time_left);
}

void mark_what_was_left(std::vector<Row>& rows) {
  std::map<std::string, const Row*> present;
  for (const Row& row : rows) {
    const Row*& latest = present[row.pair];
    const bool are_of_two_rounds =
        latest != nullptr && latest->round > 0 && row.round > 0 && latest->round != row.round;
    if (row.silent_for && (latest == nullptr || (are_of_two_rounds ? row.round > latest->round
                                                                   : row.last_typed >= latest->last_typed)))
      latest = &row;
  }
  for (Row& row : rows) {
    row.has_moved_on = row.silent_for && &row != present.at(row.pair);
    row.looks_stuck = row.looks_stuck && !row.has_moved_on;
  }
}

}  // namespace

std::vector<Row> rows_from(const std::vector<Report>& reports, Time now) {
  std::map<std::pair<std::string, std::string>, std::vector<const Report*>> by_names;
  for (const Report& report : reports) by_names[{report.pair, report.exercise}].push_back(&report);
  std::vector<Row> rows;
  for (const auto& [names, partners] : by_names) rows += rows_of_one_pair(partners, now);
  mark_what_was_left(rows);
  const auto need_of = [](const Row& row) { return row.looks_stuck ? row.failed_attempts : 0; };
  std::ranges::stable_sort(rows,
                           [&](const Row& one, const Row& other) { return need_of(one) > need_of(other); });
  return rows;
}

RoomView with_round(RoomView view, const std::optional<HeardRound>& heard, Time now) {
  view.round = heard;
  for (Row& row : view.rows) {
    row.is_of_an_earlier_round = heard && heard->round.problem.empty() && is_from_before(*heard, row, now);
    row.looks_stuck = row.looks_stuck && !row.is_of_an_earlier_round;
  }
  const auto earlier = std::stable_partition(view.rows.begin(), view.rows.end(),
                                             [](const Row& row) { return !row.is_of_an_earlier_round; });
  std::stable_sort(earlier, view.rows.end(), [](const Row& one, const Row& other) {
    return std::tie(other.round, one.pair) < std::tie(one.round, other.pair);
  });
  return view;
}

RoomView while_waiting(RoomView view, Duration since_it_was_made) {
  view.age += since_it_was_made;
  if (view.trouble.empty()) view.trouble = "the remote is slow to answer";
  return view;
}

RoomView look_at_the_room(RoomReader& room_reader, const Clock& clock) {
  try {
    room_reader.refresh();
    return {rows_from(room_reader.reports(), clock.now())};
  } catch (const RoomTrouble& trouble) {
    const auto then = room_reader.last_refreshed();
    if (!then) throw Error(trouble.what());
    return {rows_from(room_reader.reports(), *then), trouble.what(), clock.now() - *then};
  }
}

}  // namespace kata
