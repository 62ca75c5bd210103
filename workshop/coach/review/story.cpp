#include "review/story.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "model/advice.hpp"

namespace kata {
namespace {

void find_longest_red(const std::vector<Moment>& moments, Time now, Story& story) {
  std::optional<Time> since;
  std::string test;
  const auto lasted_until = [&](Time time) {
    if (!since || time - *since <= story.longest_red) return;
    story.longest_red = time - *since;
    story.longest_red_test = test;
  };
  for (const auto& moment : moments) {
    const Entry& entry = moment.entry;
    if (entry.event != Event::run) continue;
    if (test.empty() && !entry.run.failing_tests().empty()) test = entry.run.failing_tests().front();
    lasted_until(entry.time);
    since = entry.run.is_green() ? std::optional<Time>() : since.value_or(entry.time);
    if (!since) test.clear();
  }
  if (since && now - moments.back().entry.time < gone_home) lasted_until(now);
}

// Not counted: tests that came with the starter or a checkpoint, that first did not compile, or that were
// renamed.
Words tests_never_seen_failing(const std::vector<Moment>& moments) {
  std::set<std::string> met;
  std::set<std::string> unproven;
  std::set<std::string> latest;
  bool is_excused = true;
  for (const auto& moment : moments) {
    const Entry& entry = moment.entry;
    is_excused = is_excused || entry.event == Event::catch_up;
    if (entry.event != Event::run) continue;
    const std::set<std::string> tests(entry.run.tests.begin(), entry.run.tests.end());
    is_excused = is_excused || !std::includes(tests.begin(), tests.end(), latest.begin(), latest.end());
    for (const auto& test : tests) {
      if (met.insert(test).second && !is_excused) unproven.insert(test);
    }
    for (const auto& test : entry.run.failing_tests()) unproven.erase(test);
    is_excused = tests.empty();
    if (!tests.empty()) latest = tests;
  }
  std::erase_if(unproven, [&](const auto& test) { return !latest.contains(test); });
  return {unproven.begin(), unproven.end()};
}

std::string times(int count) { return count == 1 ? "once" : counted(count, "time"); }

int percent(int part, int whole) { return (200 * part + whole) / (2 * whole); }

}  // namespace

Story story_of(const std::vector<Moment>& moments, Time now) {
  Story story;
  for (const auto& moment : moments) {
    const Entry& entry = moment.entry;
    if (entry.standing.progress.is_known()) story.progress = entry.standing.progress;
    story.hand_overs += entry.event == Event::pass ? 1 : 0;
    story.undos += entry.event == Event::undo ? 1 : 0;
    story.catch_ups += entry.event == Event::catch_up ? 1 : 0;
    if (entry.event != Event::run) continue;
    ++story.runs;
    ++story.verdicts[entry.run.verdict()];
    ++story.runs_by_driver[entry.driver];
    story.biggest_step = std::max(story.biggest_step, moment.lines_changed);
  }
  find_longest_red(moments, now, story);
  story.never_seen_failing = tests_never_seen_failing(moments);
  return story;
}

Words questions_from(const Story& story) {
  Words questions;
  const auto ask_if = [&](bool it_happened, const std::string& question) {
    if (it_happened && questions.size() < 3) questions.push_back(question);
  };
  const std::string on_test = story.longest_red_test.empty() ? "" : ", on " + story.longest_red_test;
  ask_if(story.longest_red > std::chrono::minutes(3),
         fmt::format("You were red for {}{}. What smaller test could have come first?",
                     spoken(story.longest_red), on_test));
  if (!story.never_seen_failing.empty())
    ask_if(true, story.never_seen_failing.front() + " never failed. How do you know that it can?");
  for (const auto& [driver, runs] : story.runs_by_driver) {
    ask_if(story.runs_by_driver.size() > 1 && percent(runs, story.runs) >= 75,
           fmt::format("{} drove {}% of the runs. How was that for each of you?", driver,
                       percent(runs, story.runs)));
  }
  ask_if(story.catch_ups > 0, "You caught up to a checkpoint. What did its design do that yours did not?");
  ask_if(story.undos > 0,
         fmt::format("You went back {}. What told you that it was time to?", times(story.undos)));
  ask_if(story.biggest_step > 0, fmt::format("Your biggest step changed {}. Could it have been two steps?",
                                             counted(story.biggest_step, "line")));
  ask_if(story.hand_overs == 0, "You never passed the keyboard. When would have been a good moment?");
  ask_if(story.hand_overs > 0, fmt::format("You passed {}. Was it easier to take over on red or on green?",
                                           times(story.hand_overs)));
  ask_if(story.runs <= 1, "What did your first run tell you?");
  ask_if(story.runs > 1, fmt::format("Of your {} runs, which taught you the most?", story.runs));
  ask_if(true, "Which test would you write next, and why that one?");
  return questions;
}

std::vector<std::pair<std::string, std::string>> facts_of(const Story& story) {
  Words verdicts;
  for (const auto& [verdict, count] : story.verdicts)
    verdicts.push_back(fmt::format("{} {}", count, name_of(verdict)));
  Words drivers;
  for (const auto& [driver, runs] : story.runs_by_driver)
    drivers.push_back(fmt::format("{} {}%", driver, percent(runs, story.runs)));
  return {{"Runs", fmt::format("{}: {}", story.runs, joined(verdicts, ", "))},
          {"Steps done", story.progress.is_known()
                             ? fmt::format("{} of {}", story.progress.done, story.progress.of)
                             : "not measured"},
          {"Driving", joined(drivers, ", ")},
          {"Hand-overs", std::to_string(story.hand_overs)},
          {"Longest red", spoken(story.longest_red)},
          {"Biggest step", counted(story.biggest_step, "line")},
          {"Undos", std::to_string(story.undos)},
          {"Never seen failing",
           story.never_seen_failing.empty() ? "none" : clipped(joined(story.never_seen_failing, ", "), 300)}};
}

}  // namespace kata
