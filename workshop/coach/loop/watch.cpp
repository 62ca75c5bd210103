#include "loop/watch.hpp"

#include <utility>

#include "model/source/source.hpp"
#include "workspace/workspace.hpp"

namespace kata {

using Alert = WatchState::Alert;
using Task = WatchState::Task;

namespace {

// These keys change something, so they wait to see that no other follows.
bool must_stand_alone(const std::string& keys) { return keys.size() == 1 && contains("ptuajq", keys); }
constexpr Duration wait_for_another_key{600};
constexpr Duration longest_pause_in_typing{3000};

}  // namespace

Watch::Action Watch::saved() {
  if (std::exchange(state_.is_only_for_one_run, false)) {
    state_.only.clear();
    state_.chosen.clear();
  }
  state_.is_running = true;
  return Action::run_tests;
}

void Watch::judged(const Attempt& attempt) {
  state_.first_results.reset();
  const bool is_edited = state_.attempt && state_.attempt->inputs != attempt.inputs;
  if (is_edited && state_.alert == Alert::partner_passed) state_.alert = Alert::editing_without_the_pass;
  state_.attempt = std::make_shared<const Attempt>(attempt);
  if (attempt.run.only.empty()) all_tests_ = attempt.run.tests;
  state_.is_running = false;
  state_.trouble.clear();
  state_.advice = {};
  state_.page = 0;
  // A notice outlives the run that its own cause set off, and goes at the one after.
  if (!std::exchange(keeps_notice_, false)) state_.notice.clear();
}

void Watch::troubled(const std::string& words) {
  state_.attempt.reset();
  state_.first_results.reset();
  state_.is_running = false;
  state_.trouble = words;
}

void Watch::reviewed(const Progress& progress, std::vector<Mark> recent, bool is_checked) {
  state_.progress = progress;
  state_.is_progress_checked = is_checked;
  state_.recent = std::move(recent);
}

Watch::Action Watch::pressed(char key) {
  if (state_.typed) return type(key, *state_.typed);
  switch (key) {
    case 'q':
      return Action::quit;
    case 'h':
      return Action::give_hint;
    case 's':
      return Action::explain_the_step;
    case 'u':
      return begin(Task::undo);
    case 'p':
      return begin(Task::pass);
    case 't':
      return begin(Task::take);
    case 'a':
      return state_.has_something_to_approve() ? begin(Task::approve) : Action::nothing;
    case 'j':
      return state_.offers_the_round() && state_.task == Task::none ? Action::join_the_round
                                                                    : Action::nothing;
    case 'r':
      state_.is_running = true;
      return Action::run_tests;
    case 'o':
      state_.typed = "";
      break;
    case 'v':
      state_.is_verbose = !state_.is_verbose;
      state_.page = 0;
      break;
    case ' ':
      ++state_.page;
      break;
    default:
      break;
  }
  return Action::nothing;
}

Watch::Action Watch::typed(char key) {
  if (state_.typed) return pressed(key);
  last_key_ = clock_.now();
  if (key == '\n' || key == '\r') {
    const std::string keys = std::exchange(keys_in_a_row_, "");
    return must_stand_alone(keys) ? pressed(keys[0]) : Action::nothing;
  }
  keys_in_a_row_ += key;
  if (must_stand_alone(keys_in_a_row_)) return Action::nothing;
  if (keys_in_a_row_.find_first_not_of(key) == std::string::npos &&
      contains("hsorv ", keys_in_a_row_.substr(0, 1))) {
    if (key == 'o') keys_in_a_row_.clear();
    return pressed(key);
  }
  state_.notice =
      "This window takes single keys, and typed text does nothing. Type commands in another terminal.";
  return Action::nothing;
}

Watch::Action Watch::type(char key, std::string& text) {
  if (key == '\n' || key == '\r') {
    state_.only = trimmed(text);
    state_.typed.reset();
    return pressed('r');
  }
  const bool is_backspace = key == '\b' || key == '\x7f';
  if (!is_backspace) text += key;
  if (is_backspace && !text.empty()) text.pop_back();
  return Action::nothing;
}

Watch::Action Watch::begin(Task task) {
  if (state_.task != Task::none) return Action::nothing;
  state_.task = task;
  state_.alert = Alert::none;
  return Action::begin_task;
}

void Watch::told(const Notice& notice) {
  if (notice.text.empty()) return;
  state_.notice = notice.text;
  keeps_notice_ = notice.changed_files;
}

Watch::Action Watch::task_ended(const Notice& notice) {
  state_.task = Task::none;
  told(notice);
  return Action::look_at_the_room;
}

void Watch::heard_from_room(const RoomNews& news) {
  state_.drivers = news.drivers;
  if (state_.task != Task::none) return;
  if (!news.partner_has_passed) {
    state_.alert = news.is_out_of_reach ? Alert::room_out_of_reach : Alert::none;
  } else if (state_.alert != Alert::editing_without_the_pass) {
    // The answer to an older key, such as "Sent to your partner", would contradict it.
    if (std::exchange(state_.alert, Alert::partner_passed) != Alert::partner_passed) state_.notice.clear();
  }
}

Watch::Action Watch::heard_of_round(const std::optional<HeardRound>& round, bool has_yet_to_join) {
  state_.round = round;
  state_.has_yet_to_join = has_yet_to_join;
  return tick();
}

Watch::Action Watch::asked_for_one_test(const std::string& name) {
  state_.only = name;
  state_.is_only_for_one_run = true;
  state_.chosen = all_tests_;
  std::erase_if(state_.chosen, [&](const auto& test) { return !WrittenTest{name}.is(test); });
  state_.is_running = true;
  return Action::run_tests;
}

Watch::Action Watch::tick() {
  const bool is_one_command = keys_in_a_row_.size() == 1 && contains("ptuajqhsrv ", keys_in_a_row_);
  if (std::chrono::abs(clock_.now() - last_key_) >=
      (is_one_command ? wait_for_another_key : longest_pause_in_typing)) {
    const std::string keys = std::exchange(keys_in_a_row_, "");
    if (must_stand_alone(keys)) return pressed(keys[0]);
  }

  const bool was_time_to_swap = state_.is_time_to_swap();
  const bool was_in_a_round = state_.is_in_a_round();
  state_.left_in_round = state_.round ? state_.round->left_at(clock_.now()) : Duration(0);

  const auto turn = turn_ || !state_.is_in_a_round() ? turn_ : state_.round->round.turn;
  if (!turn && state_.time_left) end_turn(notes_);
  state_.time_left = turn ? std::optional(time_left_in_turn(*turn, notes_, clock_)) : std::nullopt;
  const bool time_is_up =
      (state_.is_time_to_swap() && !was_time_to_swap) || (was_in_a_round && !state_.is_in_a_round());
  return time_is_up ? Action::ring : Action::nothing;
}

}  // namespace kata
