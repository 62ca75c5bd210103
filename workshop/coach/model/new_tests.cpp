#include "model/new_tests.hpp"

#include <algorithm>
#include <set>

namespace kata {
namespace {

using TestSet = std::set<std::string>;

TestSet set_of(const TestNames& tests) {
  const TestNames names = without_rows(tests);
  return {names.begin(), names.end()};
}

// Release 1 names only the first ten tests that failed, so with more, any may have.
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
