#include "model/pair_summary.hpp"

#include <map>

namespace kata {
namespace {

PairSummary summary_of_partners(const std::vector<const Report*>& partners) {
  PairSummary summary{partners.front()->pair, partners.front()->exercise};
  std::vector<History> journals;
  std::map<std::string, Duration> clock_offsets;
  for (const Report* report : partners) {
    if (!report->problem.empty()) summary.problem = report->problem;
    if (report->latest.empty()) continue;
    const Entry& last = report->latest.back();
    if (flattened(last.exercise) == report->exercise) summary.exercise = last.exercise;
    summary.runs += last.status.runs;
    summary.round = std::max(summary.round, last.round);
    if (report->presence && report->presence->is_watching)
      summary.last_seen_watching = std::max(summary.last_seen_watching,
                                            std::optional(report->presence->time + report->clock_is_behind));
    journals.push_back(report->latest);
    clock_offsets[last.commit] = report->clock_is_behind;
  }
  const Timeline timeline = timeline_of(std::move(journals), clock_offsets);
  if (timeline.empty()) return summary;
  summary.progress = progress_of(timeline);
  summary.recent = recent_marks_of(timeline);
  summary.last_deed = timeline.back().when;
  summary.red = present_red_of(timeline);
  summary.drivers = drivers_of_an_ensemble(timeline);
  return summary;
}

}  // namespace

std::vector<PairSummary> summaries_of(const std::vector<Report>& reports) {
  std::map<std::pair<std::string, std::string>, std::vector<const Report*>> by_names;
  for (const Report& report : reports) by_names[{report.pair, report.exercise}].push_back(&report);
  std::vector<PairSummary> summaries;
  summaries.reserve(by_names.size());
  for (const auto& [names, partners] : by_names) summaries.push_back(summary_of_partners(partners));
  return summaries;
}

}  // namespace kata
