#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/entry.hpp"

namespace kata {

// A journal entry, with what it changed.
struct Moment {
  Entry entry;
  std::string diff{};
  int lines_changed = 0;
  std::optional<int> decisions{};  // In src/. Measured for a sample of the moments.
};

// What a pair's moments add up to.
struct Story {
  int runs = 0;
  std::map<Verdict, int> verdicts;
  int hand_overs = 0;
  int undos = 0;
  int catch_ups = 0;
  std::chrono::milliseconds longest_red{0};
  std::string longest_red_test;
  int biggest_step = 0;  // In changed lines.
  Words never_seen_failing;
  std::map<std::string, int> runs_by_driver;
  Progress progress;
};

Story story_of(const std::vector<Moment>& moments, Time now);
// Always three, the most telling first.
Words questions_from(const Story& story);
// Pairs of a heading and a value.
std::vector<std::pair<std::string, std::string>> facts_of(const Story& story);

}  // namespace kata
