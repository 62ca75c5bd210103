#pragma once

#include <string>
#include <vector>

#include "model/names.hpp"
#include "model/progress.hpp"
#include "model/snapshot.hpp"
#include "text/english.hpp"

namespace kata {

struct Step {
  std::string name;
  std::string goal;
  Sentences hints{};
  std::string declares{};
  bool confirms = false;
  Snapshot check{};  // Under tests/, ready to be built with a pair's src/.
  Paths removes{};   // Format 1: what its last move deletes.
};

struct Bug {
  int step = 0;
  std::string says;
  Snapshot files;  // The solution's file, with the bug in it.
};

// A mutant that changes no behaviour.
struct Equivalent {
  std::string was;
  std::string now;
  std::string reason;
};

// docs/exercises.md describes the parts. Steps are numbered from 1.
struct Exercise {
  std::string name;
  int format = 1;
  std::string title{};
  bool is_refactoring = false;
  int minutes = 0;
  std::string declares{};
  Names uses{};
  Names packages{};
  Names assets{};
  std::string assets_command{};
  std::string shares_tests_of{};
  bool hides_shared_tests = false;
  Sentences hints{};
  std::vector<Step> steps{};
  std::vector<Bug> bugs{};
  std::vector<Equivalent> equivalents{};

  std::string readme{};
  std::string route{};
  Snapshot starter{};
  Snapshot solution{};
  Snapshot given{};
  Snapshot shared_tests{};
  Snapshot hidden_tests{};

  int step_count() const { return static_cast<int>(steps.size()); }
  const Step& step(int number) const { return steps.at(number - 1); }
  // The code that a pair begins with, and the code of the reference solution.
  Snapshot first_code() const;
  Snapshot reference() const { return overlaid(given, solution); }
  // The tests that prove that a refactoring preserved behaviour.
  Snapshot safety_net() const { return overlaid(shared_tests, hidden_tests); }
  Progress progress_after(int steps_done) const;
  // What to declare when the next check does not compile. The steps done have shown theirs to be there.
  std::string declarations_lacking_at(const Progress& progress) const;
};

}  // namespace kata
