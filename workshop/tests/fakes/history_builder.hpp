#pragma once

#include "model/journal/journal.hpp"
#include "text/text.hpp"

namespace kata {

inline Run green_run(const TestNames& tests = {"A.a"}) {
  return {.cause = Cause::passed, .passed = static_cast<int>(tests.size()), .tests = tests};
}

inline Run red_run(const TestNames& passing = {}, const TestNames& failing = {"A.a"}) {
  Run run{.cause = Cause::failed,
          .passed = static_cast<int>(passing.size()),
          .failed = static_cast<int>(failing.size()),
          .tests = passing + failing,
          .failing = failing};
  for (const auto& test : failing) run.failures.push_back({.test = test});
  return run;
}

inline Run amber_run() { return {.cause = Cause::compile_error}; }

// One laptop's journal, written by the test. Each run is of newly typed code.
struct HistoryBuilder {
  void record(const Run& run) { append({.run = run, .code = driver + std::to_string(history.size())}); }
  void record(Event event) { append({.event = event, .code = history.empty() ? "" : history.back().code}); }
  void record_the_same_code_as(const Run& run) { append({.run = run, .code = history.back().code}); }

  void append(Entry entry) {
    entry.time = clock;
    entry.driver = driver;
    entry.tree = entry.commit = driver + "'s entry " + std::to_string(history.size());
    entry.status = status_after(status_of(history), entry);
    history.push_back(entry);
  }

  Timeline timeline() const { return timeline_of({history}); }

  std::string driver = "Ann";
  Time clock{std::chrono::hours(100)};
  History history{};
};

}  // namespace kata
