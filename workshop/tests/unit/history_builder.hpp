#pragma once

#include "model/entry.hpp"

namespace kata {

inline Run green_run(const Words& tests = {"A.a"}) {
  return {.cause = Cause::passed, .passed = static_cast<int>(tests.size()), .tests = tests};
}

inline Run red_run(const Words& passing = {}, const Words& failing = {"A.a"}) {
  Run run{.cause = Cause::failed,
          .passed = static_cast<int>(passing.size()),
          .failed = static_cast<int>(failing.size()),
          .tests = passing + failing};
  for (const auto& test : failing) run.failures.push_back({.test = test});
  return run;
}

inline Run amber_run() { return {.cause = Cause::compile_error}; }

// A journal in memory, with a clock that the test moves.
struct HistoryBuilder {
  void record(const Run& run) { append({.run = run}); }
  void record(Event event) { append({.event = event}); }

  void append(Entry entry) {
    entry.time = clock;
    entry.driver = driver;
    entry.standing = standing_after(history.empty() ? Standing{} : history.back().standing, entry);
    history.push_back(entry);
  }

  History history;
  Time clock{std::chrono::hours(100)};
  std::string driver = "Ann";
};

}  // namespace kata
