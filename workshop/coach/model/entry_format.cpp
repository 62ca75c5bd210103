#include "model/entry_format.hpp"

#include <fmt/core.h>

#include "model/error.hpp"
#include "model/json.hpp"

namespace kata {
namespace {

Json json_of(Time time) { return time.time_since_epoch().count(); }

Time time_from(const Json& json) {
  constexpr std::int64_t year_9999 = 253'370'764'800'000;
  const auto milliseconds = json.get<std::int64_t>();
  if (milliseconds < 0 || milliseconds > year_9999) throw std::out_of_range("not a time");
  return Time(std::chrono::milliseconds(milliseconds));
}

int count_from(const Json& json) {
  if (!json.is_number_unsigned() || json > 10'000'000) throw std::out_of_range("not a count");
  return json;
}

Json json_of(const Standing& standing) {
  Json recent = Json::array();
  for (const auto& mark : standing.recent) recent.push_back({json_of(mark.time), name_of(mark.verdict)});
  return {{"number", standing.number},
          {"runs", standing.runs},
          {"recent", recent},
          {"red_since", standing.red_since ? json_of(*standing.red_since) : Json()},
          {"step", json_of(standing.progress)}};
}

Standing standing_from(const Json& json) {
  Standing standing{.number = count_from(json.at("number")),
                    .runs = count_from(json.at("runs")),
                    .progress = progress_from(json.at("step"))};
  for (const Json& mark : json.at("recent")) {
    standing.recent.push_back({time_from(mark.at(0)), enum_named(mark.at(1), Verdict::amber)});
  }
  if (!json.at("red_since").is_null()) standing.red_since = time_from(json.at("red_since"));
  return standing;
}

Json json_for_the_journal(Run run) {
  run.warnings.clear();
  run.failures.resize(std::min<std::size_t>(run.failures.size(), 10));
  for (auto& failure : run.failures) failure.message = clipped(failure.message, 1000);
  Json json = json_of(run);
  json["tests"] = Json::array();
  std::size_t size = 0;
  for (const auto& test : run.tests) {
    size += test.size() + 3;
    if (size < largest_entry / 2) json["tests"].push_back(test);
  }
  return json;
}

// Nesting is limited because copying a JSON value recurses, and anyone in a room can write a journal.
Json json_in(std::string_view message) {
  const auto is_shallow = [](int depth, Json::parse_event_t, Json&) { return depth < 8; };
  return Json::parse(message.substr(std::min(message.rfind("\n\n"), message.size())), is_shallow, false);
}

}  // namespace

std::string message_of(const Entry& entry) {
  Json json = {
      {"format", journal_format}, {"event", name_of(entry.event)}, {"time", json_of(entry.time)},
      {"pair", entry.pair},       {"exercise", entry.exercise},    {"driver", entry.driver},
      {"code", entry.code},       {"files", entry.files},          {"standing", json_of(entry.standing)}};
  if (entry.event != Event::run) return fmt::format("{}\n\n{}\n", name_of(entry.event), text_of(json));
  json["run"] = json_for_the_journal(entry.run);
  return fmt::format("run {}: {}\n\n{}\n", entry.standing.number, name_of(entry.run.verdict()),
                     text_of(json));
}

void require_readable_format(std::string_view message) {
  const Json json = json_in(message);
  if (json.contains("format") && json["format"].is_number() && json["format"] > journal_format) {
    throw Error("the journal is of a newer format: update kata");
  }
}

Entry entry_from(std::string_view message) {
  if (message.size() > largest_entry) throw Error("the journal is too large to read");
  try {
    const Json json = json_in(message);
    if (json.at("format") != journal_format) throw std::out_of_range("another format");
    Entry entry{.event = enum_named(json.at("event"), Event::step),
                .time = time_from(json.at("time")),
                .pair = json.at("pair"),
                .exercise = json.at("exercise"),
                .driver = json.at("driver"),
                .standing = standing_from(json.at("standing")),
                .code = json.at("code"),
                .files = json.at("files")};
    if (entry.event == Event::run) {
      entry.run = run_from(json.at("run"));
      entry.run.tests = json.at("run").at("tests").get<Words>();
    }
    return entry;
  } catch (const std::exception&) {
    require_readable_format(message);
    throw Error("the journal is damaged");
  }
}

}  // namespace kata
