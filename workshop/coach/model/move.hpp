#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/exercise.hpp"

namespace kata {

// One small change in the worked solution of an exercise.
struct Move {
  // To `confirm` is to add a test that passes at once.
  enum class Kind { red, green, refactor, confirm };

  int step = 0;  // 0 for a refactoring exercise's route, which comes before its steps.
  Kind kind = Kind::red;
  std::string why{};
  std::string fails_with{};  // Of a red move: part of what its failure says.
  Snapshot code{};           // All of it, after the move.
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
