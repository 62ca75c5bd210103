#include "model/glance.hpp"

#include <map>

namespace kata {
namespace {

History on_the_facilitators_clock(const Report& report) {
  History history = report.latest;
  for (Entry& entry : history) {
    entry.time += report.clock_is_behind;
    if (entry.standing.red_since) *entry.standing.red_since += report.clock_is_behind;
  }
  return history;
}

Glance glance_at(const std::vector<const Report*>& partners) {
  Glance glance{partners.front()->pair, partners.front()->exercise};
  std::vector<History> journals;
  for (const Report* report : partners) {
    if (!report->problem.empty()) glance.problem = report->problem;
    if (report->latest.empty()) continue;
    const Entry& last = report->latest.back();
    if (flattened(last.exercise) == report->exercise) glance.exercise = last.exercise;
    glance.misses_rounds = glance.misses_rounds || !last.hears_rounds;
    glance.runs += last.standing.runs;
    if (report->presence && report->presence->is_watching)
      glance.last_seen_watching = std::max(glance.last_seen_watching,
                                           std::optional(report->presence->time + report->clock_is_behind));
    journals.push_back(on_the_facilitators_clock(*report));
  }
  const Timeline timeline = timeline_of(std::move(journals));
  if (timeline.empty()) return glance;
  glance.progress = progress_of(timeline);
  glance.recent = recent_marks_of(timeline);
  glance.last_deed = timeline.back().when;
  glance.red = present_red_of(timeline);
  glance.drivers = drivers_of_an_ensemble(timeline);
  return glance;
}

}  // namespace

std::vector<Glance> glances_at(const std::vector<Report>& reports) {
  std::map<std::pair<std::string, std::string>, std::vector<const Report*>> by_names;
  for (const Report& report : reports) by_names[{report.pair, report.exercise}].push_back(&report);
  std::vector<Glance> glances;
  glances.reserve(by_names.size());
  for (const auto& [names, partners] : by_names) glances.push_back(glance_at(partners));
  return glances;
}

}  // namespace kata
