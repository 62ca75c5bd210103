#include "model/journal/journal.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <tuple>

namespace kata {
namespace {

// A copied workspace begins with its original's entries.
void drop_repeats(std::vector<History>& journals) {
  std::set<std::string> met;
  for (History& journal : journals)
    std::erase_if(journal, [&](const Entry& entry) { return !met.insert(entry.identity()).second; });
}

Timeline moments_of(History journal, std::size_t laptop, Duration offset) {
  Timeline moments;
  std::string last_code;
  for (Entry& entry : with_amendments_folded(std::move(journal))) {
    const Time when = std::max(entry.time + offset, moments.empty() ? Time::min() : moments.back().when);
    const std::string& code = entry.typed.empty() ? entry.code : entry.typed;
    const bool is_driven = entry.event == Event::run && code != last_code;
    if (entry.event == Event::run || entry.replaces_code()) last_code = code;
    moments.push_back({std::move(entry), laptop, when, is_driven});
  }
  return moments;
}

void follow_the_keyboard(Timeline& timeline) {
  std::optional<std::size_t> keyboard;
  for (Moment& moment : timeline) {
    const bool takes_it =
        moment.is_driven || (moment.entry.replaces_code() && moment.entry.event != Event::start);
    if (takes_it) keyboard = moment.laptop;
    moment.speaks_for_the_pair = keyboard.value_or(moment.laptop) == moment.laptop;
  }
}

// A laptop that has not heard of a round is in it once it takes the partner's work.
void settle_the_rounds(Timeline& timeline) {
  std::map<std::size_t, int> round_of_laptop;
  int latest = 0;
  for (Moment& moment : timeline) {
    int& round = round_of_laptop[moment.laptop];
    latest = std::max(latest, moment.entry.round);
    round = moment.entry.event == Event::take || moment.entry.round == 0
                ? latest
                : std::max(round, moment.entry.round);
    moment.entry.round = round;
  }
  // What went before the first round is its beginning, unless the pair had worked and then began afresh.
  const auto first =
      std::ranges::find_if(timeline, [](const Moment& moment) { return moment.entry.round > 0; });
  if (first == timeline.end() || (first->entry.event == Event::start &&
                                  std::any_of(timeline.begin(), first, std::mem_fn(&Moment::is_driven))))
    return;
  for (auto moment = timeline.begin(); moment != first; ++moment) moment->entry.round = first->entry.round;
}

// The journal may have been cut short in the middle of a red, but its entries know when that began.
Time beginning_of_red(const Moment& moment, bool is_first_verdict) {
  const Entry& entry = moment.entry;
  return moment.when -
         (is_first_verdict ? entry.time - entry.status.red_since.value_or(entry.time) : Duration(0));
}

void extend(RedSpell& spell, const Moment& moment, bool got_further) {
  const Run& run = moment.entry.run;
  spell.ended = moment.when;
  spell.is_over = run.is_green();
  if (spell.first_failing_test.empty() && !run.failing.empty())
    spell.first_failing_test = run.failing.front();
  spell.attempts = got_further ? 0 : spell.attempts + static_cast<int>(moment.is_driven);
}

using TestSet = std::set<std::string>;

TestSet set_of(const TestNames& tests) {
  const TestNames names = without_rows(tests);
  return {names.begin(), names.end()};
}

// A stored run may name only the first ten tests that failed. Then any other may have.
TestSet maybe_failing_in(const Run& run) {
  return set_of(run.failing.size() == 10 && run.failed > 10 ? run.tests : run.failing);
}

class TestWatcher {
 public:
  void see(const Moment& moment, std::size_t index) {
    const Entry& entry = moment.entry;
    code_has_arrived_ = code_has_arrived_ || (entry.replaces_code() && moment.speaks_for_the_pair);
    if (!moment.is_verdict()) return;
    failed_.merge(maybe_failing_in(entry.run));
    if (!entry.run.tests.empty()) meet(set_of(entry.run.tests), index);
    did_not_run_ = entry.run.tests.empty();
  }

  std::vector<NewTest> new_tests() const {
    std::vector<NewTest> tests = written_;
    std::erase_if(tests, [&](const NewTest& test) { return !present_.contains(test.name); });
    for (NewTest& test : tests) test.was_seen_failing = test.was_seen_failing || failed_.contains(test.name);
    return tests;
  }

 private:
  void meet(const TestSet& tests, std::size_t index) {
    const bool some_were_renamed =
        !std::includes(tests.begin(), tests.end(), present_.begin(), present_.end());
    for (const auto& test : tests) {
      if (met_.insert(test).second && !code_has_arrived_ && !some_were_renamed)
        written_.push_back({test, index, did_not_run_});
    }
    present_ = tests;
    code_has_arrived_ = false;
  }

  std::vector<NewTest> written_;
  TestSet met_;
  TestSet present_;
  TestSet failed_;
  bool code_has_arrived_ = true;
  bool did_not_run_ = false;
};

}  // namespace

Timeline timeline_of(std::vector<History> journals, std::map<std::string, Duration> measured) {
  std::erase_if(journals, [](const History& journal) { return journal.empty(); });
  std::sort(journals.begin(), journals.end(), [](const History& one, const History& other) {
    return std::tie(one.front().time, one.back().commit) < std::tie(other.front().time, other.back().commit);
  });
  std::vector<Duration> offsets;
  offsets.reserve(journals.size());
  for (const History& journal : journals) offsets.push_back(measured[journal.back().commit]);
  drop_repeats(journals);
  offsets = clock_offsets_of(journals, offsets);
  Timeline timeline;
  for (std::size_t laptop = 0; laptop < journals.size(); ++laptop) {
    const auto earlier = std::ssize(timeline);
    for (Moment& moment : moments_of(std::move(journals[laptop]), laptop, offsets[laptop]))
      timeline.push_back(std::move(moment));
    std::inplace_merge(timeline.begin(), timeline.begin() + earlier, timeline.end(),
                       [](const Moment& one, const Moment& other) { return one.when < other.when; });
  }
  follow_the_keyboard(timeline);
  return timeline;
}

std::vector<Timeline> rounds_of(Timeline timeline) {
  settle_the_rounds(timeline);
  std::map<int, Timeline> by_number;
  for (Moment& moment : timeline) {
    if (moment.entry.event == Event::start)
      moment.entry.status.progress = {};  // It would be the last round's.
    by_number[moment.entry.round].push_back(std::move(moment));
  }
  std::vector<Timeline> rounds;
  for (auto& [number, round] : by_number) follow_the_keyboard(rounds.emplace_back(std::move(round)));
  return rounds;
}

std::vector<PairsWork> work_in(Timeline timeline) {
  std::vector<PairsWork> works;
  for (Timeline& round : rounds_of(std::move(timeline))) {
    works.push_back({round.front().entry.round, drivers_of_an_ensemble(round)});
    std::erase_if(round, [](const Moment& moment) { return !moment.speaks_for_the_pair; });
    works.back().timeline = std::move(round);
  }
  return works;
}

Progress progress_of(const Timeline& timeline) {
  const auto known = std::find_if(timeline.rbegin(), timeline.rend(), [](const Moment& moment) {
    return moment.speaks_for_the_pair && moment.entry.status.progress.is_known();
  });
  return known == timeline.rend() ? Progress{} : known->entry.status.progress;
}

std::vector<Mark> recent_marks_of(const Timeline& timeline) {
  std::vector<Mark> marks;
  for (const Moment& moment : timeline) {
    if (moment.is_verdict()) marks.push_back({moment.when, moment.entry.run.verdict()});
  }
  if (marks.size() > Status::marks_kept) marks.erase(marks.begin(), marks.end() - Status::marks_kept);
  return marks;
}

std::vector<std::string> drivers_of_an_ensemble(const Timeline& timeline) {
  std::set<std::size_t> laptops;
  std::set<std::size_t> driving;

  std::vector<std::string> drivers;
  for (const Moment& moment : timeline) {
    const Entry& entry = moment.entry;
    laptops.insert(moment.laptop);
    if (entry.event == Event::pass && !entry.is_refused) {
      driving.clear();
      drivers.clear();
    }
    if ((entry.event == Event::take || moment.is_driven) && driving.insert(moment.laptop).second)
      drivers.push_back(entry.driver);
  }
  return laptops.size() >= 3 ? drivers : std::vector<std::string>{};
}

std::vector<RedSpell> red_spells_of(const Timeline& timeline) {
  std::vector<RedSpell> spells;
  bool is_first_verdict = true;
  std::pair<int, int> furthest;  // Steps done, and tests passed.
  for (const Moment& moment : timeline) {
    if (moment.entry.event == Event::start) is_first_verdict = false;
    if (!moment.is_verdict()) continue;
    const Run& run = moment.entry.run;
    const std::pair reached(moment.entry.status.progress.done, run.passed);
    if (!run.is_green() && (spells.empty() || spells.back().is_over)) {
      spells.push_back({beginning_of_red(moment, is_first_verdict), moment.when});
      furthest = reached;
    }
    is_first_verdict = false;
    if (!spells.empty() && !spells.back().is_over) extend(spells.back(), moment, reached > furthest);
    furthest = std::max(furthest, reached);
  }
  return spells;
}

std::optional<RedSpell> present_red_of(const Timeline& timeline) {
  const auto spells = red_spells_of(timeline);
  return spells.empty() || spells.back().is_over ? std::nullopt : std::optional(spells.back());
}

TestNames without_rows(const TestNames& tests) {
  TestNames names;
  for (const auto& test : tests) names.push_back(test.substr(0, test.find('/', test.find('.'))));
  names.erase(std::unique(names.begin(), names.end()), names.end());
  return names;
}

std::vector<NewTest> new_tests_in(const Timeline& timeline) {
  TestWatcher watcher;
  for (std::size_t index = 0; index < timeline.size(); ++index) watcher.see(timeline[index], index);
  return watcher.new_tests();
}

std::vector<NewTest> never_seen_failing(const Timeline& timeline) {
  std::vector<NewTest> tests = new_tests_in(timeline);
  std::erase_if(tests, [&](const NewTest& test) {
    return test.was_seen_failing || timeline[test.moment].entry.is_confirming;
  });
  return tests;
}

}  // namespace kata
