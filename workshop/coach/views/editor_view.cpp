#include "views/views.hpp"

#include <algorithm>

namespace kata {
namespace {

constexpr int severity_of_an_error = 1;
constexpr int severity_of_a_warning = 2;

// The protocol counts lines from 0, and takes any column past a line's end for that end.
Json range_of(int line, const std::string& text) {
  const std::size_t indent = text.find_first_not_of(" \t");
  const int index = std::max(line - 1, 0);
  return {{"start", {{"line", index}, {"character", indent == std::string::npos ? 0 : indent}}},
          {"end", {{"line", index}, {"character", text.size()}}}};
}

Json range_of(const Failure& place, const Snapshot& code) {
  return range_of(place.line, code.contains(place.file) ? line_at(code.at(place.file).text, place.line) : "");
}

// Callers, a compiler's notes and the second file of a link error each have a line of the message.
Json related_places_of(const Failure& failure, const Snapshot& code, const UriOf& uri_of) {
  Json related = Json::array();
  for (const auto& line : lines_of(text_after(failure.message, "\n"))) {
    const Failure place = first_place_in(line, code);
    if (place.line > 0 && place_of(place) != place_of(failure))
      related.push_back({{"location", {{"uri", uri_of(place.file)}, {"range", range_of(place, code)}}},
                         {"message", trimmed(line)}});
  }
  return related;
}

// Editors show only the first line beside the code, and GoogleTest's says no more than "Expected equality".
std::string with_its_values_first(const std::string& message) {
  constexpr std::size_t longest_line = 300;
  const bool is_a_heading = first_line(message).ends_with(':') || message.starts_with("Value of: ");
  return is_a_heading && message.size() <= longest_line ? on_one_line(message) : message;
}

std::string word_on_the_partner(const WatchState& state) {
  if (state.alert == WatchState::Alert::partner_passed)
    return "Your partner has sent their work. Take it with Kata: take.";
  if (state.alert != WatchState::Alert::editing_without_the_pass) return "";
  return "Careful: your partner has sent work, and you are editing without it. Kata: take keeps both "
         "versions.";
}

std::string differences_in(const WatchState& state) {
  std::string text;
  for (const Proposal& proposal :
       state.has_something_to_approve() ? state.attempt->run.proposals : std::vector<Proposal>{})
    text += "--- " + proposal.approved_path + "\n+++ received\n" + joined(proposal.difference, "\n") + "\n";
  return text;
}

}  // namespace

std::map<std::string, Json> diagnostics_of(const Run& run, const Snapshot& code, const UriOf& uri_of) {
  std::map<std::string, Json> by_path;
  const auto add = [&](Failure failure, int severity) {
    if (!code.contains(failure.file))
      failure = {failure.test, Manifest::path, 1, trimmed(place_of(failure) + " " + failure.message)};
    Json diagnostic = {{"range", range_of(failure, code)},
                       {"severity", severity},
                       {"source", "kata"},
                       {"message", with_its_values_first(failure.message)},
                       {"relatedInformation", related_places_of(failure, code, uri_of)}};
    if (!failure.test.empty()) diagnostic["code"] = failure.test;
    by_path[failure.file].push_back(diagnostic);
  };
  for (const Failure& failure : run.failures) add(failure, severity_of_an_error);
  for (const Failure& warning : run.warnings) add(warning, severity_of_a_warning);
  return by_path;
}

Json json_of(const WrittenTest& test, const std::string& path, const Run& run) {
  const auto is_among = [&](const TestNames& names) {
    return std::ranges::any_of(names, [&](const auto& name) { return test.is(name); });
  };
  // Of tests with one name, those of this file's program.
  std::vector<Printout> own = run.printed;
  std::erase_if(own, [&](const Printout& each) {
    return !test.is(each.test) ||
           !(each.sources.empty() || ending_of(path).starts_with(".h") || includes(each.sources, path));
  });
  const bool has_a_program = std::ranges::any_of(
      run.printed, [&](const Printout& each) { return !each.sources.empty() && test.is(each.test); });
  const bool has_failed =
      has_a_program ? std::ranges::any_of(own, &Printout::has_failed) : is_among(run.failing);
  const std::string unless_failed =
      is_among(run.tests) && (!has_a_program || !own.empty()) ? "passed" : "unknown";

  Json json = {{"name", test.name},
               {"line", test.line},
               {"state", has_failed ? "failed" : unless_failed},
               {"failures", Json::array()}};
  for (const Failure& failure : run.failures) {
    if (has_failed && test.is(failure.test))
      json["failures"].push_back({{"file", failure.file},
                                  {"line", failure.line},
                                  {"message", with_its_values_first(failure.message)}});
  }
  std::string printed;
  for (const Printout& each : own) printed += each.text;
  json["printed"] = clipped(printed, 10'000);
  return json;
}

Json lens_of(const WrittenTest& test, const std::string& path, const Run& run) {
  const std::map<std::string, std::string> titles = {
      {"passed", "✓ passed · run alone"}, {"failed", "✗ failed · run alone"}, {"unknown", "Run alone"}};
  return {{"range", range_of(test.line, "")},
          {"command",
           {{"title", titles.at(json_of(test, path, run)["state"])},
            {"command", "kata.runTest"},
            {"arguments", Json::array({test.name})}}}};
}

std::string in_an_editors_words(std::string text, const std::string& program) {
  for (const std::string command : {"hint", "step", "pass", "take", "approve"}) {
    for (const auto& spelled : Strings{program, "./kata", "kata"})
      text = replaced(text, Spelling{spelled}(command), Spelling{"Kata:"}(command));
  }
  // Its options are for a terminal.
  return replaced(text, "Kata: pass --", program + " pass --");
}

Json status_for_an_editor(const WatchState& state) {
  const bool has_a_verdict = state.attempt && !state.is_running;
  const auto seconds_of = [](Duration left) {
    return std::chrono::ceil<std::chrono::seconds>(std::max(left, Duration(0))).count();
  };
  return {{"running", state.is_running},
          {"verdict", has_a_verdict ? Json(name_of(state.attempt->run.verdict())) : Json()},
          {"summary", has_a_verdict ? summary_of(state.attempt->run) : state.trouble},
          {"first_results", first_results_of(state)},
          {"only", has_a_verdict ? state.attempt->run.only : ""},
          {"step", state.progress.is_known() ? json_of(state.progress) : Json()},
          {"advice", words_for(state.advice, {"Kata:"})},
          {"turn_seconds_left", state.time_left ? Json(seconds_of(*state.time_left)) : Json()},
          {"round", state.round ? json_of(state.round, state.round->deadline - state.left_in_round) : Json()},
          {"partner_has_passed", !word_on_the_partner(state).empty()},
          {"room_is_out_of_reach", state.alert == WatchState::Alert::room_out_of_reach},
          {"can_join", state.offers_the_round()},
          {"to_approve", differences_in(state)},
          {"can_approve", state.has_something_to_approve()}};
}

Sentences messages_between(const WatchState& before, const WatchState& now) {
  const auto parts_of = [](const WatchState& state) -> Sentences {
    return {state.trouble, state.notice, word_on_the_partner(state),
            state.is_time_to_swap() ? "Time to swap." : "",
            state.offers_the_round() ? "To join the new round, use Kata: join." : ""};
  };
  const Sentences of_the_round = has_news_of_a_round(before, now)
                                     ? Sentences{summary_of(now.round->round, now.left_in_round)}
                                     : Sentences{};
  return of_the_round + changes_between(parts_of(before), parts_of(now));
}

}  // namespace kata
