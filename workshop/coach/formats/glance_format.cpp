#include "formats/glance_format.hpp"

#include "formats/json.hpp"

namespace kata {
namespace {

Json json_of_any(std::optional<Time> time) { return time ? json_of(*time) : Json(); }
std::optional<Time> any_time_from(const Json& json) {
  return json.is_null() ? std::nullopt : std::optional(time_from(json));
}

}  // namespace

std::string line_of(const Glance& glance) {
  std::string verdicts;  // The room shows their order, and not their times.
  for (const Mark& mark : glance.recent) verdicts += std::to_string(static_cast<int>(mark.verdict));
  const Json red =
      glance.red ? Json::array({json_of(glance.red->began), json_of(glance.red->ended), glance.red->attempts})
                 : Json();
  return text_of(
      Json::array({glance.pair, glance.exercise, glance.problem, glance.runs, json_of(glance.progress),
                   verdicts, json_of_any(glance.last_deed), json_of_any(glance.last_seen_watching), red,
                   glance.drivers, glance.misses_rounds}));
}

std::optional<Glance> glance_from(std::string_view line) {
  try {
    const Json json = Json::parse(line);
    Glance glance{json.at(0),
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
      glance.recent.push_back({{}, static_cast<Verdict>(std::clamp(verdict - '0', 0, 2))});
    if (const Json& red = json.at(8); !red.is_null())
      glance.red = {.began = time_from(red.at(0)), .ended = time_from(red.at(1)), .attempts = red.at(2)};
    return glance;
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

}  // namespace kata
