#include "formats/pair_summary_format.hpp"

#include "formats/json.hpp"

namespace kata {
namespace {

Json json_of_any(std::optional<Time> time) { return time ? json_of(*time) : Json(); }
std::optional<Time> any_time_from(const Json& json) {
  return json.is_null() ? std::nullopt : std::optional(time_from(json));
}

}  // namespace

std::string line_of(const PairSummary& summary) {
  std::string verdicts;  // The room shows their order, and not their times.
  for (const Mark& mark : summary.recent) verdicts += std::to_string(static_cast<int>(mark.verdict));
  const Json red =
      summary.red
          ? Json::array({json_of(summary.red->began), json_of(summary.red->ended), summary.red->attempts})
          : Json();
  return text_of(Json::array({summary.pair, summary.exercise, summary.problem, summary.runs,
                              json_of(summary.progress), verdicts, json_of_any(summary.last_deed),
                              json_of_any(summary.last_seen_watching), red, summary.drivers, summary.round}));
}

std::optional<PairSummary> pair_summary_from(std::string_view line) {
  try {
    const Json json = Json::parse(line);
    PairSummary summary{json.at(0),
                        json.at(1),
                        json.at(2),
                        json.at(3),
                        progress_from(json.at(4)),
                        {},
                        any_time_from(json.at(6)),
                        any_time_from(json.at(7)),
                        std::nullopt,
                        json.at(9),
                        json.at(10)};
    for (const char verdict : json.at(5).get<std::string>())
      summary.recent.push_back({{}, static_cast<Verdict>(std::clamp(verdict - '0', 0, 2))});
    if (const Json& red = json.at(8); !red.is_null())
      summary.red = {.began = time_from(red.at(0)), .ended = time_from(red.at(1)), .attempts = red.at(2)};
    return summary;
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

}  // namespace kata
