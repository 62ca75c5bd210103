#include "formats/json.hpp"

#include <fmt/format.h>

#include "model/error.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

Json json_of_status(const Status& status) {
  Json recent = Json::array();
  for (const auto& mark : status.recent) recent.push_back({json_of(mark.time), name_of(mark.verdict)});
  return {{"number", status.number},
          {"runs", status.runs},
          {"recent", recent},
          {"red_since", status.red_since ? json_of(*status.red_since) : Json()},
          {"step", json_of(status.progress)}};
}

Status status_from(const Json& json) {
  Status status{.number = count_from(json.at("number")),
                .runs = count_from(json.at("runs")),
                .progress = progress_from(json.at("step"))};
  for (const Json& mark : json.at("recent")) {
    status.recent.push_back({time_from(mark.at(0)), enum_named(mark.at(1), Verdict::amber)});
  }
  if (!json.at("red_since").is_null()) status.red_since = time_from(json.at("red_since"));
  return status;
}

Json as_many_as_fit(const TestNames& tests) {
  Json names = Json::array();
  std::size_t size = 0;
  for (const auto& test : tests) {
    size += test.size() + 3;
    if (size < largest_entry / 3) names.push_back(test);
  }
  return names;
}

Json json_for_the_journal(Run run) {
  constexpr std::size_t failures_kept = 10;
  run.warnings.clear();
  run.proposals.clear();
  run.kept_changing.clear();
  run.failures.resize(std::min(run.failures.size(), failures_kept));
  for (auto& failure : run.failures) failure.message = clipped(failure.message, 1000);
  Json json = json_of(run);
  json["tests"] = as_many_as_fit(run.tests);
  if (run.failing.size() > failures_kept) json["failing"] = as_many_as_fit(run.failing);
  return json;
}

Run run_in_the_journal(const Json& json) {
  Run run = run_from(json);
  run.tests = json.at("tests").get<TestNames>();
  for (const auto& failure : run.failures) {
    if (!failure.test.empty()) run.failing.push_back(failure.test);
  }
  run.failing = json.value("failing", run.failing);
  return run;
}

constexpr int round_format = 1;

std::string plain_line_from(const Json& json) {
  return clipped(on_one_line(printable(json.get<std::string>())), Round::longest_message);
}

Round fields_of(const Json& json) {
  Round round{.number = count_from(json.at("number")),
              .exercise = json.at("exercise"),
              .time_left = time_from(json.at("ms_left")).time_since_epoch(),
              .say = plain_line_from(json.at("say")),
              .was_ended = json.at("ended"),
              .announcer = plain_line_from(json.at("by")),
              .played = json.at("played"),
              .announced = time_from(json.at("time")),
              .carries = enum_named(json.at("cargo"), Round::Carries::folder),
              .files_id = json.value("cargo_id", ""),
              .downloads_id = json.value("downloads_id", "")};
  if (const int turn = count_from(json.at("turn_seconds")); turn > 0) round.turn = std::chrono::seconds(turn);
  if (json.contains("room_time")) round.by_the_room = time_from(json["room_time"]);
  const bool has_its_files = round.carries == Round::Carries::none || is_commit_id(round.files_id);
  if (!is_exercise_name(round.exercise) || !has_its_files ||
      (!round.downloads_id.empty() && !is_commit_id(round.downloads_id)))
    throw std::out_of_range("not a name");
  return round;
}

}  // namespace

std::string message_of(const Entry& entry) {
  Json json = {{"format", journal_format},
               {"event", name_of(entry.event)},
               {"time", json_of(entry.time)},
               {"pair", entry.pair},
               {"exercise", entry.exercise},
               {"driver", entry.driver},
               {"code", entry.code},
               {"files", entry.files},
               {"standing", json_of_status(entry.status)}};
  if (!entry.typed.empty()) json["typed"] = entry.typed;
  if (entry.round > 0) json["round"] = entry.round;
  if (!entry.after.empty()) json["after"] = entry.after;
  if (entry.is_unchecked) json["unchecked"] = true;
  if (entry.is_confirming) json["confirming"] = true;
  if (entry.is_refused) json["refused"] = true;
  if (!entry.approved.empty()) json["approved"] = as_many_as_fit(entry.approved);
  if (entry.event != Event::run) return fmt::format("{}\n\n{}\n", name_of(entry.event), text_of(json));
  json["run"] = json_for_the_journal(entry.run);
  return fmt::format("run {}: {}\n\n{}\n", entry.status.number, name_of(entry.run.verdict()), text_of(json));
}

void require_readable_format(std::string_view message) {
  const Json json = json_in(message);
  if (json.contains("format") && json["format"].is_number() && json["format"] > journal_format)
    throw Error("the journal is of a newer format: update kata");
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
                .status = status_from(json.at("standing")),
                .is_confirming = json.value("confirming", false),
                .is_refused = json.value("refused", false),
                .code = json.at("code"),
                .files = json.at("files"),
                .approved = json.value("approved", std::vector<std::string>{}),
                .typed = json.value("typed", ""),
                .round = json.contains("round") ? count_from(json["round"]) : 0,
                .is_unchecked = json.value("unchecked", false),
                .after = json.value("after", Commits{}),
                .original = json.value("original", "")};
    if (entry.event == Event::run) entry.run = run_in_the_journal(json.at("run"));
    return entry;
  } catch (const std::exception&) {
    require_readable_format(message);
    throw Error("the journal is damaged");
  }
}

std::string message_for_the_room(const std::string& message, const std::string& original) {
  Json json = json_in(message);
  if (!json.is_object()) json = Json::object();
  json["files"] = "";
  json["original"] = original;
  return fmt::format("{}\n\n{}\n", first_line(message), text_of(json));
}

std::string message_of(const Presence& presence) {
  const Json json = {{"format", 1}, {"time", json_of(presence.time)}, {"watching", presence.is_watching}};
  return fmt::format("presence\n\n{}\n", text_of(json));
}

std::optional<Presence> presence_from(std::string_view message) {
  try {
    const Json json = json_in(message);
    if (json.at("format") != 1) return std::nullopt;
    return Presence{time_from(json.at("time")), json.at("watching")};
  } catch (const std::exception&) {
    return std::nullopt;  // The room can be shown without it.
  }
}

std::string message_of(const Round& round) {
  Json json = {{"format", round_format},
               {"number", round.number},
               {"exercise", round.exercise},
               {"ms_left", round.time_left.count()},
               {"turn_seconds", round.turn.value_or(std::chrono::seconds(0)).count()},
               {"say", round.say},
               {"ended", round.was_ended},
               {"by", round.announcer},
               {"played", round.played},
               {"time", json_of(round.announced)},
               {"cargo", name_of(round.carries)}};
  if (round.by_the_room) json["room_time"] = json_of(*round.by_the_room);
  if (!round.files_id.empty()) json["cargo_id"] = round.files_id;
  if (!round.downloads_id.empty()) json["downloads_id"] = round.downloads_id;
  return fmt::format("round {}: {}\n\n{}\n", round.number, round.exercise, text_of(json));
}

Round round_from(std::string_view message) {
  const Json json = json_in(message);
  try {
    if (json.at("format").get<int>() > round_format)
      return {.problem = "the room's round is of a newer format: update kata", .is_of_a_newer_format = true};
    return fields_of(json);
  } catch (const std::exception&) {
    return {.problem = "the room's round is damaged: ask the facilitator to announce it again"};
  }
}

}  // namespace kata
