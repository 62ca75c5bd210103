#include "formats/json.hpp"

namespace kata {
namespace {

Json json_of_failures(const std::vector<Failure>& failures) {
  Json list = Json::array();
  for (const Failure& each : failures)
    list.push_back(
        {{"test", each.test}, {"file", each.file}, {"line", each.line}, {"message", each.message}});
  return list;
}

}  // namespace

std::string text_of(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

Json json_of(const Run& run) {
  Json json = {{"verdict", name_of(run.verdict())},
               {"cause", name_of(run.cause)},
               {"passed", run.passed},
               {"failed", run.failed},
               {"ms", run.took.count()},
               {"failures", json_of_failures(run.failures)}};
  if (run.skipped > 0) json["skipped"] = run.skipped;
  if (!run.warnings.empty()) json["warnings"] = json_of_failures(run.warnings);
  if (!run.only.empty()) json["only"] = run.only;
  if (!run.kept_changing.empty()) json["kept_changing"] = run.kept_changing;
  for (const auto& [path, difference] : run.proposals)
    json["approvals"].push_back({{"file", path}, {"diff", joined(difference, "\n")}});
  return json;
}

Json json_of(const Progress& progress) {
  return {{"done", progress.done},
          {"of", progress.of},
          {"next", progress.next.empty() ? Json() : Json(progress.next)},
          {"preserved", progress.preserved}};
}

Run run_from(const Json& json) {
  Run run{.cause = enum_named(json.at("cause"), Cause::untested),
          .passed = json.at("passed"),
          .failed = json.at("failed"),
          .skipped = json.value("skipped", 0),
          .took = std::chrono::milliseconds(json.at("ms").get<int>())};
  for (const Json& failure : json.at("failures")) {
    run.failures.push_back(
        {failure.at("test"), failure.at("file"), failure.at("line"), failure.at("message")});
  }
  return run;
}

Progress progress_from(const Json& json) {
  return {.done = json.at("done"),
          .of = json.at("of"),
          .next = json.at("next").is_null() ? "" : json.at("next").get<std::string>(),
          .preserved = json.at("preserved")};
}

// Nesting is limited because copying a JSON value recurses, and anyone in a room can write a message.
Json json_in(std::string_view message) {
  const auto is_shallow = [](int depth, Json::parse_event_t, Json&) { return depth < 8; };
  return Json::parse(message.substr(std::min(message.rfind("\n\n"), message.size())), is_shallow, false);
}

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

}  // namespace kata
