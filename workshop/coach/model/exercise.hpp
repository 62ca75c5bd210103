#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "model/snapshot.hpp"

namespace kata {

struct Move {
  std::string name;  // red, green or refactor
  Snapshot files;
  Words removes{};
};

struct Step {
  std::string name;
  std::string goal;
  Words hints;
  std::string declares;
  bool confirms = false;
  Snapshot check;  // Under tests/, ready to be built with a pair's src/.
  std::vector<Move> moves;
};

struct Bug {
  int step = 0;
  std::string says;
  Snapshot files;  // The solution's file, with the bug in it.
};

// A mutant of the solution that changes no behaviour.
struct Equivalent {
  std::string was;
  std::string now;
  std::string reason;
};

// docs/exercises.md describes the parts. Steps are numbered from 1.
struct Exercise {
  std::string name;
  std::filesystem::path folder;
  std::string title;
  std::string kind;
  int minutes = 0;
  std::string declares;
  Words uses;
  Words packages;
  Words assets;
  std::string assets_command;
  std::string shares_tests_of;
  bool hides_shared_tests = false;
  Words hints;
  std::vector<Step> steps;
  std::vector<Bug> bugs;
  std::vector<Equivalent> equivalents;

  std::string readme;
  Snapshot starter;
  Snapshot solution;
  Snapshot given;
  Snapshot shared_tests;

  bool is_refactoring() const { return kind == "refactoring"; }
  int step_count() const { return static_cast<int>(steps.size()); }
  const Step& step(int number) const { return steps.at(number - 1); }
  // The files after that many steps, given code included. Checkpoint 0 is the starter.
  Snapshot checkpoint(int steps_done) const;
  // All that a pair's code must declare to take that step.
  std::string declarations_up_to(int number) const;
};

Snapshot after(const Move& move, Snapshot files);

}  // namespace kata
