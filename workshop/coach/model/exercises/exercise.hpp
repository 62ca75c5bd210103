#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/files/layout.hpp"
#include "model/files/snapshot.hpp"
#include "model/journal/journal.hpp"
#include "model/verdict/verdict.hpp"
#include "text/text.hpp"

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

// What a facilitator has announced to a room. Each change is announced whole.
struct Round {
  static constexpr std::size_t longest_message = 200;

  // What the room carries for it, beside the name.
  enum class Carries { none, exercises, folder };

  int number = 1;
  std::string exercise{};
  Duration time_left{0};  // When it was announced.
  std::optional<std::chrono::seconds> turn{};
  std::string say{};
  bool was_ended = false;
  std::string announcer{};
  Names played{};  // The exercises of earlier rounds.

  Time announced{};                   // By the facilitator's clock.
  std::optional<Time> by_the_room{};  // The same moment by the room's own, if that can be read.

  Carries carries = Carries::none;
  std::string files_id{};
  std::string downloads_id{};  // What the folder's build had to download, if anything.

  // These are known once it has been read back.
  std::string id{};
  std::string problem{};  // Why it cannot be read. Then it has nothing else but its id.
  bool is_of_a_newer_format = false;

  bool is_a_repeat() const;
};

// A round as this laptop has heard it.
struct HeardRound {
  Round round;
  Time deadline{};  // By this laptop's clock.

  Duration left_at(Time now) const { return std::max(deadline - now, Duration(0)); }
  bool is_running_at(Time now) const { return left_at(now) > Duration(0); }
};

std::string name_of(Round::Carries carries);

// The files that a room carries for a round. Anyone in the room may have written them.

struct Packed {
  std::string path;
  std::size_t size = 0;
  bool is_a_plain_file = true;
};

struct Limits {
  std::size_t files;
  std::size_t bytes;
  std::string words;
  bool takes_any_file = false;  // Links and large files too.
};
inline const Limits for_a_kata{most_files_in_a_kata, largest_kata, limits_of_a_kata};
inline const Limits for_downloads{6000, std::size_t{100} << 20U, "6,000 files and 100 MiB", true};

// Whether a path stays inside the folder that it is relative to, and out of git's own files.
bool stays_inside(const std::string& path);

// Why they are not to be sent or unpacked, if they are not.
std::optional<std::string> problem_with_round_files(const std::vector<Packed>& files,
                                                    const Limits& limits = for_a_kata);
std::vector<Packed> packing_list_of(const Snapshot& files);

}  // namespace kata
