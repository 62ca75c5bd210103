#include "formats/json.hpp"

namespace kata {
namespace {

Json json_of(const std::vector<Failure>& failures) {
  Json list = Json::array();
  for (const auto& [test, file, line, message] : failures) {
    list.push_back({{"test", test}, {"file", file}, {"line", line}, {"message", message}});
  }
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
               {"failures", json_of(run.failures)}};
  if (run.skipped > 0) json["skipped"] = run.skipped;
  if (!run.warnings.empty()) json["warnings"] = json_of(run.warnings);
  if (!run.only.empty()) json["only"] = run.only;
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

}  // namespace kata
