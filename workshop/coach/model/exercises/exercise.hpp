#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/files/names.hpp"
#include "model/files/snapshot.hpp"
#include "model/journal/entry.hpp"
#include "model/verdict/run.hpp"
#include "text/strings.hpp"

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
  bool hides_later_steps = false;
  bool has_moves = true;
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

// One small change in the worked solution of an exercise.
struct Move {
  // To `confirm` is to add a test that passes at once.
  enum class Kind { red, green, refactor, confirm };

  int step = 0;  // 0 for a refactoring exercise's route, which comes before its steps.
  Kind kind = Kind::red;
  std::string why{};
  std::string fails_with{};  // Of a red move: part of what its failure says.
  Snapshot code{};           // All of it, after the move.

  bool fails_as_stated_in(const Run& run) const;
  // Takes `fails_with` from that run, unless it is true already.
  void state_the_failure_of(const Run& run);
};

using Moves = std::vector<Move>;

std::string name_of(Move::Kind kind);
std::optional<Move::Kind> move_kind_named(const std::string& name);

// The code after that many steps. Checkpoint 0 is the starter.
Snapshot checkpoint(const Exercise& exercise, const Moves& moves, int steps_done);

// As a patch begins: why, and for a red move how it fails.
std::string reasons_of(const Move& move);
Move with_reasons(Move move, const std::string& text);
// As a commit on the solution branch has it: "Step 2, red: " and the reasons.
std::string commit_message_of(const Move& move);
std::optional<Move> move_described_by(const std::string& commit_message);

}  // namespace kata
