#include "model/advice.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kata {
namespace {

using Runs = std::vector<const Run*>;

// Tests that came with a take, a catch-up or an undo are not new work, so advice starts afresh there.
Runs runs_of_this_stretch(const History& history) {
  Runs runs;
  for (const auto& entry : history) {
    if (entry.replaces_code()) runs.clear();
    if (entry.event == Event::run) runs.push_back(&entry.run);
  }
  return runs;
}

Words missing_from(const Words& known, Words tests) {
  std::erase_if(tests, [&](const auto& test) { return includes(known, test); });
  return tests;
}

// The rows of a parameterized test, "Prefix/Suite.Name/3", are one test.
Words without_rows(const Words& tests) {
  Words names;
  for (const auto& test : tests) {
    const std::string name = test.substr(0, test.find('/', test.find('.')));
    if (!includes(names, name)) names.push_back(name);
  }
  return names;
}

std::string on_tests_that_never_failed(const Runs& runs) {
  const Run& now = *runs.back();
  const Run& before = *runs[runs.size() - 2];
  const bool tests_were_reshaped = !missing_from(now.tests, before.tests).empty();
  if (before.tests.empty() || tests_were_reshaped) return "";
  const Words added = missing_from(without_rows(before.tests), without_rows(now.tests));
  const Words unproven = missing_from(without_rows(now.failing_tests()), added);
  if (unproven.empty()) return "";
  return unproven.front() + " was never seen failing. Break the code for a moment to see that it can.";
}

std::string on_several_failing_tests(const Runs& runs) {
  const auto before =
      std::find_if(runs.rbegin() + 1, runs.rend(), [](auto* run) { return !run->tests.empty(); });
  if (before == runs.rend()) return "";
  const Words added =
      missing_from(without_rows((*before)->tests), without_rows(runs.back()->failing_tests()));
  if (added.size() < 2) return "";
  return fmt::format("{} new tests fail at once. One at a time keeps each step small.", added.size());
}

std::string on_greens_without_tidying(const Runs& runs) {
  if (!runs.back()->is_green()) return "";
  std::size_t greens = 0;
  const Run* later = runs.back();
  for (auto run = runs.rbegin() + 1; run != runs.rend(); ++run) {
    if (!(*run)->is_green()) continue;
    const bool was_tidying =
        later->passed <= (*run)->passed || !missing_from(later->tests, (*run)->tests).empty();
    if (was_tidying) break;
    later = *run;
    ++greens;
  }
  if (greens < 4) return "";
  return fmt::format("{} greens in a row with no tidying. Is there anything to refactor?", greens);
}

}  // namespace

std::string advice_on(const History& history, Time now, bool confirming) {
  if (history.empty()) return "";
  const auto red_since = history.back().standing.red_since;
  if (red_since && now - *red_since > long_red) {
    return fmt::format("Red for {}. Undo goes back to green, or take a hint.", spoken(now - *red_since));
  }
  const Runs runs = runs_of_this_stretch(history);
  if (runs.size() < 2) return "";
  for (const auto& advice :
       {on_several_failing_tests(runs), confirming ? "" : on_tests_that_never_failed(runs),
        on_greens_without_tidying(runs)}) {
    if (!advice.empty()) return advice;
  }
  return "";
}

}  // namespace kata
