#include "loop/advice.hpp"

#include <algorithm>

#include <functional>
#include "text/strings.hpp"

namespace kata {
namespace {

constexpr std::chrono::minutes long_red{5};
constexpr int many_greens = 4;

std::vector<NewTest> of_the_latest_run(std::vector<NewTest> tests, const Timeline& timeline) {
  std::erase_if(tests, [&](const NewTest& test) {
    const auto later = timeline.begin() + static_cast<std::ptrdiff_t>(test.moment) + 1;
    return std::any_of(later, timeline.end(), [](const Moment& moment) { return moment.is_verdict(); });
  });
  return tests;
}

int new_failing_tests(const Timeline& timeline) {
  const auto tests = of_the_latest_run(new_tests_in(timeline), timeline);
  return static_cast<int>(std::count_if(tests.begin(), tests.end(), [&](const NewTest& test) {
    return includes(without_rows(timeline[test.moment].entry.run.failing), test.name);
  }));
}

// A green that adds no test, or reshapes them, is taken for tidying.
bool only_added_tests(const Run& earlier, const Run& later) {
  const auto is_still_there = [&](const auto& test) { return includes(later.tests, test); };
  return later.passed > earlier.passed &&
         std::all_of(earlier.tests.begin(), earlier.tests.end(), is_still_there);
}

int greens_without_tidying(const Timeline& timeline) {
  int greens = 0;
  const Run* later = nullptr;
  for (auto moment = timeline.rbegin(); moment != timeline.rend(); ++moment) {
    const Run& run = moment->entry.run;
    if (moment->entry.replaces_code() && moment->entry.event != Event::take) break;
    if (!moment->is_verdict() || (later != nullptr && (!run.is_green() || run.tests.empty()))) continue;
    if (!run.is_green() || (later != nullptr && !only_added_tests(run, *later))) break;
    greens += later != nullptr ? 1 : 0;
    later = &run;
  }
  return greens;
}

// The latest first.
std::vector<const Run*> runs_of_this_turn(const Timeline& timeline) {
  std::vector<const Run*> runs;
  for (auto moment = timeline.rbegin(); moment != timeline.rend(); ++moment) {
    if (moment->entry.begins_a_turn() && moment->speaks_for_the_pair) break;
    if (moment->is_verdict()) runs.push_back(&moment->entry.run);
  }
  return runs;
}

bool has_a_green(const std::vector<const Run*>& runs) {
  return std::any_of(runs.begin(), runs.end(), std::mem_fn(&Run::is_green));
}

bool ends_in_a_new_green(const std::vector<const Run*>& runs) {
  if (runs.size() < 2 || !runs.front()->is_green()) return false;
  const auto green_before = std::find_if(runs.begin() + 1, runs.end(), std::mem_fn(&Run::is_green));
  return green_before == runs.end() || runs.front()->passed > (*green_before)->passed;
}

Advice advice_on_the_tests(const Timeline& timeline) {
  using Kind = Advice::Kind;
  if (const int count = new_failing_tests(timeline); count > 1) return {Kind::several_failing_tests, count};
  if (const auto unproven = of_the_latest_run(never_seen_failing(timeline), timeline); !unproven.empty())
    return {.kind = Kind::never_seen_failing, .test = unproven.front().name};
  if (const int greens = greens_without_tidying(timeline); greens >= many_greens)
    return {Kind::no_tidying, greens};
  return {};
}

}  // namespace

Adviser::Adviser(const Timeline& timeline)
    : has_a_new_green_(ends_in_a_new_green(runs_of_this_turn(timeline))),
      has_a_green_in_this_turn_(has_a_green(runs_of_this_turn(timeline))),
      on_the_tests_(advice_on_the_tests(timeline)) {
  // This laptop's clock may not be the timeline's, so the red is counted back from the last entry.
  if (const auto red = present_red_of(timeline))
    red_since_ = timeline.back().entry.time - (timeline.back().when - red->began);
}

Advice Adviser::advice_at(Time now) const {
  const Duration red_for = now - red_since_.value_or(now);
  if (red_for <= long_red) return on_the_tests_;
  return {.kind = Advice::Kind::long_red,
          .count = static_cast<int>(red_for / std::chrono::minutes(1)),
          .can_go_back_to_green = has_a_green_in_this_turn_};
}

}  // namespace kata
