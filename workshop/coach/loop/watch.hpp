#pragma once

#include <algorithm>
#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "loop/session.hpp"
#include "model/exercises/exercise.hpp"
#include "ports/room.hpp"
#include "ports/workspace.hpp"
#include "text/text.hpp"

namespace kata {

// All that watch mode knows, which is all that its screen shows.
struct WatchState {
  enum class Task { none, undo, pass, take, approve };
  enum class Alert { none, partner_passed, editing_without_the_pass, room_out_of_reach };

  // It holds every file, and a display copies the state at each tick. So the copies share it.
  std::shared_ptr<const Attempt> attempt{};
  std::shared_ptr<const Attempt> first_results{};  // While a clean build has yet to confirm them.
  bool is_running = false;                         // Then the verdict is an old one.
  std::string trouble{};                           // With the machine. Then there is no verdict.
  Progress progress{};
  bool is_progress_checked = true;  // False while it is that of earlier code.
  std::vector<Mark> recent{};
  Advice advice{};
  std::string notice{};  // The answer to the last key.
  Task task = Task::none;
  Alert alert = Alert::none;
  std::optional<Duration> time_left{};  // Of the turn, when it is timed.
  std::optional<HeardRound> round{};
  Duration left_in_round{0};
  bool has_yet_to_join = false;
  Names drivers{};  // Of an ensemble.

  std::string only{};
  TestNames chosen{};
  bool is_only_for_one_run = false;
  std::optional<std::string> typed{};  // While the text for `only` is being typed.
  bool is_verbose = false;
  std::size_t page = 0;  // Of a verdict that is longer than the screen. After the last comes the first.

  // Only what is on the screen, and about the files as they are.
  bool has_something_to_approve() const { return attempt && !is_running && !attempt->run.proposals.empty(); }
  bool is_in_a_round() const { return left_in_round > Duration(0); }
  bool offers_the_round() const { return is_in_a_round() && has_yet_to_join; }
  bool is_time_to_swap() const { return time_left && time_left->count() <= 0; }
};

// The answer to a key, or other news.
struct Notice {
  std::string text;
  bool changed_files = false;  // Then what it is about will set off a run.
};

// Watch mode as a rule: it hears what happened, and answers with what to do.
class Watch {
 public:
  enum class Action {
    nothing,
    run_tests,
    give_hint,
    explain_the_step,
    begin_task,
    look_at_the_room,
    ring,
    join_the_round,
    quit
  };

  Watch(WatchState state, std::optional<std::chrono::seconds> turn, Notes& notes, const Clock& clock)
      : state_(std::move(state)), turn_(turn), notes_(notes), clock_(clock) {}

  Action saved();
  Action pressed(char key);
  // At a terminal, where it may be the first letter of a command that was meant for a shell.
  Action typed(char key);
  // Until the next save. With no name, every test.
  Action asked_for_one_test(const std::string& name);
  Action task_ended(const Notice& notice);
  Action heard_of_round(const std::optional<HeardRound>& round, bool has_yet_to_join);
  Action tick();

  // These only change what is shown.
  void has_first_results(const Attempt& attempt) {
    state_.first_results = std::make_shared<const Attempt>(attempt);
  }
  void judged(const Attempt& attempt);
  void troubled(const std::string& words);
  void reviewed(const Progress& progress, std::vector<Mark> recent, bool is_checked);
  void advised(const Advice& advice) { state_.advice = advice; }
  void told(const Notice& notice);
  void heard_from_room(const RoomNews& news);

  const WatchState& state() const { return state_; }

 private:
  Action type(char key, std::string& text);
  Action begin(WatchState::Task task);

  WatchState state_;
  std::optional<std::chrono::seconds> turn_;  // The pair's own, which goes before a round's.
  Notes& notes_;
  const Clock& clock_;
  bool keeps_notice_ = true;
  std::string keys_in_a_row_;
  Time last_key_{};
  TestNames all_tests_;
};

// Decides how often a watch looks for a save that no file event has announced. Each look reads every file,
// which must not keep a laptop busy.
class Pace {
 public:
  static constexpr Duration shortest_pause{100};
  static constexpr Duration longest_pause{5000};

  // One slow look may be chance, so it counts only as about twice the one before.
  void note_a_look_that_took(Duration time) { look_ = std::min(time, 2 * look_ + Duration(1)); }

  Duration pause() const { return std::clamp<Duration>(200 * look_, shortest_pause, longest_pause); }

 private:
  Duration look_{0};
};

}  // namespace kata
