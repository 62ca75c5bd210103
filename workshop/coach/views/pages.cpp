#include "views/views.hpp"

#include <fmt/format.h>

#include <set>

namespace kata {
namespace {

std::string times(int count) { return count == 1 ? "once" : counted(count, "time"); }

// Three at most, the most telling first. Each is about something that this pair did.
Sentences questions_about(const Story& story) {
  Sentences questions;
  const auto ask_if = [&](bool it_happened, const std::string& question) {
    if (it_happened && questions.size() < 3) questions.push_back(question);
  };
  ask_if(story.longest_red > std::chrono::minutes(3),
         fmt::format("You were red for {}{}. What smaller test could have come first?",
                     spoken(story.longest_red),
                     story.longest_red_test.empty() ? "" : ", on " + story.longest_red_test));
  if (!story.never_seen_failing.empty())
    ask_if(true, story.never_seen_failing.front() + " never failed. How do you know that it can?");
  int driven = 0;
  for (const auto& [driver, runs] : story.runs_by_driver) driven += runs;
  for (const auto& [driver, runs] : story.runs_by_driver)
    ask_if(story.runs_by_driver.size() > 1 && 4 * runs >= 3 * driven,
           driver + " had the keyboard for most of the runs. How was that for each of you?");
  ask_if(story.reverts > 0,
         "Your code was reverted " + times(story.reverts) + ". What did you do differently next?");
  ask_if(story.catch_ups > 0, "You caught up to a checkpoint. What did its design do that yours did not?");
  ask_if(story.undos > 0, "You went back " + times(story.undos) + ". What told you that it was time to?");
  ask_if(story.biggest_step >= 15, "Your biggest step changed " + counted(story.biggest_step, "line") +
                                       ". Could it have been two steps?");
  ask_if(!story.is_alone && story.hand_overs == 0 && story.runs >= 10,
         fmt::format("In {} runs you never passed the keyboard. When would have been a good moment?",
                     story.runs));
  ask_if(story.hand_overs > 1,
         "You passed " + times(story.hand_overs) + ". Was it easier to take over on red or on green?");
  return questions;
}

std::vector<std::pair<std::string, std::string>> facts_of(const Story& story) {
  Strings verdicts;
  for (const auto& [verdict, count] : story.verdicts)
    verdicts.push_back(fmt::format("{} {}", count, name_of(verdict)));
  Strings drivers;
  for (const auto& [driver, runs] : story.runs_by_driver) drivers.push_back(driver);
  return {{"Runs", fmt::format("{}: {}", story.runs, joined(verdicts, ", "))},
          {"Steps done", story.progress.is_known()
                             ? fmt::format("{} of {}", story.progress.done, story.progress.of)
                             : "not measured"},
          {"Driving", drivers.empty() ? "nothing typed yet" : joined(drivers, ", ")},
          {"Hand-overs", std::to_string(story.hand_overs)},
          {"Longest red", spoken(story.longest_red)},
          {"Biggest step", counted(story.biggest_step, "line")},
          {"Undos", std::to_string(story.undos) +
                        (story.reverts == 0 ? "" : ", and " + counted(story.reverts, "revert"))},
          {"Never seen failing",
           story.never_seen_failing.empty() ? "none" : clipped(joined(story.never_seen_failing, ", "), 300)}};
}

Json summary_json_of(const Retrospective& retrospective) {
  const Story& story = retrospective.story;
  return {{"pair", retrospective.pair.pair},
          {"exercise", retrospective.pair.exercise},
          {"round", retrospective.round > 0 ? Json(retrospective.round) : Json()},
          {"runs", story.runs},
          {"hand_overs", story.hand_overs},
          {"undos", story.undos},
          {"reverts", story.reverts},
          {"longest_red_seconds", story.longest_red.count() / 1000},
          {"biggest_step_lines", story.biggest_step},
          {"never_seen_failing", story.never_seen_failing},
          {"runs_by_driver", story.runs_by_driver},
          {"questions", questions_about(story)}};
}

// A laptop is called after the first person to use it.
std::map<std::size_t, std::string> names_of_laptops(const Timeline& timeline) {
  std::map<std::size_t, std::string> names;
  std::multiset<std::string> owners;
  for (const Moment& moment : timeline) {
    if (names.contains(moment.laptop)) continue;
    const std::string owner = *owners.insert(clipped(moment.entry.driver, 60));
    names[moment.laptop] =
        owner + "'s laptop" + (owners.count(owner) == 1 ? "" : fmt::format(" {}", owners.count(owner)));
  }
  return names;
}

Json json_of_moment(const Moment& moment, const Edit& edit, const std::string& laptop) {
  const Entry& entry = moment.entry;
  Json json = {{"event", entry.is_refused ? "refused-pass" : name_of(entry.event)},
               {"time", moment.when.time_since_epoch().count()},
               {"laptop", laptop},
               {"done", entry.status.progress.done},
               {"diff", edit.diff}};
  if (edit.decisions) json["decisions"] = *edit.decisions;
  if (entry.is_numbered()) json["run"] = entry.status.number;
  if (entry.event != Event::run) return json;
  json["verdict"] = name_of(entry.run.verdict());
  json["summary"] = summary_of(entry.run);
  if (!entry.run.tests.empty()) json["tests"] = entry.run.passed + entry.run.failed;
  if (!entry.run.failures.empty()) {
    const Failure& first = entry.run.failures.front();
    json["failure"] = clipped(trimmed(place_of(first) + "  " + first.test) + "\n" + first.message, 500);
  }
  return json;
}

Json page_data_of_a_round(const Retrospective& retrospective) {
  Json data = summary_json_of(retrospective);
  data["facts"] = Json::array();
  for (const auto& [heading, value] : facts_of(retrospective.story))
    data["facts"].push_back(Json::array({heading, value}));
  const auto laptops = names_of_laptops(retrospective.timeline);
  Json& moments = data["moments"] = Json::array();
  for (const Moment& moment : retrospective.timeline)
    moments.push_back(
        json_of_moment(moment, retrospective.edits.at(moments.size()), laptops.at(moment.laptop)));
  return data;
}

}  // namespace

std::string page_with(const Snapshot& web, const std::string& name, const Json& data) {
  const auto part = [&](const std::string& file) { return web.at(file).text; };
  std::string page = replaced(part(name + ".html"), "/* style */", part("page.css") + part(name + ".css"));
  std::string script = part("page.js");
  for (const auto& [path, file] : web)
    script += path.starts_with(name + "_") && path.ends_with(".js") ? file.text : "";
  page = replaced(page, "/* script */", script + part(name + ".js"));
  // Last, and without any "<", so that nobody's text can end the script or be taken for a blank to fill.
  return replaced(page, "/* data */", replaced(text_of(data), "<", "\\u003c"));
}

Json pane_of(const Snapshot& files, const std::string& wanted) {
  const Paths paths = files_to_show(files);
  Json pane = {{"files", paths}, {"file", ""}, {"lines", Json::array()}};
  if (paths.empty()) return pane;
  const std::string& path = includes(paths, wanted) ? wanted : paths.front();
  pane["file"] = path;
  if (!wanted.empty() && path != wanted)
    pane["notice"] = clipped(wanted, 80) + " is not in this code, so this is " + path + ".";
  for (const ColouredLine& line : coloured_lines_of(path, files.at(path).text)) {
    Json& parts = pane["lines"].emplace_back(Json::array());
    for (const auto& [kind, text] : line) parts.push_back(Json::array({kind, text}));
  }
  return pane;
}

Json json_of_moments(const Timeline& moments) {
  Json list = Json::array();
  for (const Moment& moment : moments) {
    const Entry& entry = moment.entry;
    const std::string what =
        entry.is_numbered() ? fmt::format("run {}", entry.status.number) : name_of(entry.event);
    list.push_back({{"commit", entry.commit},
                    {"round", entry.round > 0 ? Json(entry.round) : Json()},
                    {"time", json_of(moment.when)},
                    {"label", what + ", " + clipped(entry.driver, 30)},
                    {"verdict", entry.event == Event::run ? name_of(entry.run.verdict()) : ""}});
  }
  return list;
}

Reply reply_for(const Retrospective& retrospective, const Spelling& kata) {
  const Story& story = retrospective.story;
  Reply reply{summary_json_of(retrospective)};
  if (story.runs == 0)
    return {reply.json,
            {"There are no runs to look back on yet. Work for a while in " + kata("watch") +
             ", then come back."}};
  for (const auto& [heading, value] : facts_of(story))
    reply.lines.push_back(Line(fmt::format("{:<20}", heading), Tone::faint).add(value));
  const Sentences questions = questions_about(story);
  if (!questions.empty()) reply.lines.emplace_back("\nTo discuss", Tone::strong);
  for (const auto& question : questions) reply.lines.emplace_back("- " + question);
  return reply;
}

Json page_data_of(const std::vector<Retrospective>& rounds) {
  Json data = Json::array();
  for (const Retrospective& round : rounds) data.push_back(page_data_of_a_round(round));
  return data;
}

}  // namespace kata
