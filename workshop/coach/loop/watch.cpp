#include "loop/watch.hpp"

#include <utility>

#include "model/source/written_tests.hpp"
#include "workspace/notes.hpp"

namespace kata {

using Alert = WatchState::Alert;
using Task = WatchState::Task;

namespace {

// These keys change something, so they wait to see that no other follows.
bool must_stand_alone(const std::string& keys) { return keys.size() == 1 && contains("ptuajq", keys); }
constexpr Duration wait_for_another_key{600};
constexpr Duration longest_pause_in_typing{3000};

}  // namespace

Watch::Action Watch::on(const Event& event) {
  return std::visit([this](const auto& which) { return this->react(which); }, event);
}

Watch::Action Watch::react(Saved) {
  if (std::exchange(state_.is_only_for_one_run, false)) {
    state_.only.clear();
    state_.chosen.clear();
  }
  state_.is_running = true;
  return Action::run_tests;
}

Watch::Action Watch::react(const FirstResults& results) {
  state_.first_results = std::make_shared<const Attempt>(results.attempt);
  return Action::nothing;
}

Watch::Action Watch::react(const Judged& judged) {
  state_.first_results.reset();
  const bool is_edited = state_.attempt && state_.attempt->inputs != judged.attempt.inputs;
  if (is_edited && state_.alert == Alert::partner_passed) state_.alert = Alert::editing_without_the_pass;
  state_.attempt = std::make_shared<const Attempt>(judged.attempt);
  if (judged.attempt.run.only.empty()) all_tests_ = judged.attempt.run.tests;
  state_.is_running = false;
  state_.trouble.clear();
  state_.advice = {};
  state_.page = 0;
  // A notice outlives the run that its own cause set off, and goes at the one after.
  if (!std::exchange(keeps_notice_, false)) state_.notice.clear();
  return Action::nothing;
}

Watch::Action Watch::react(const Troubled& troubled) {
  state_.attempt.reset();
  state_.first_results.reset();
  state_.is_running = false;
  state_.trouble = troubled.words;
  return Action::nothing;
}

Watch::Action Watch::react(const Reviewed& reviewed) {
  state_.progress = reviewed.progress;
  state_.is_progress_checked = reviewed.is_checked;
  state_.recent = reviewed.recent;
  return Action::nothing;
}

Watch::Action Watch::react(const Advised& advised) {
  state_.advice = advised.advice;
  return Action::nothing;
}

Watch::Action Watch::react(Pressed pressed) {
  if (state_.typed) return type(pressed.key, *state_.typed);
  switch (pressed.key) {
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

Watch::Action Watch::react(Typed typed) {
  if (state_.typed) return react(Pressed{typed.key});
  last_key_ = clock_.now();
  if (typed.key == '\n' || typed.key == '\r') {
    const std::string keys = std::exchange(keys_in_a_row_, "");
    return must_stand_alone(keys) ? react(Pressed{keys[0]}) : Action::nothing;
  }
  keys_in_a_row_ += typed.key;
  if (must_stand_alone(keys_in_a_row_)) return Action::nothing;
  if (keys_in_a_row_.find_first_not_of(typed.key) == std::string::npos &&
      contains("hsorv ", keys_in_a_row_.substr(0, 1))) {
    if (typed.key == 'o') keys_in_a_row_.clear();
    return react(Pressed{typed.key});
  }
  state_.notice =
      "This window takes single keys, and typed text does nothing. Type commands in another terminal.";
  return Action::nothing;
}

Watch::Action Watch::type(char key, std::string& text) {
  if (key == '\n' || key == '\r') {
    state_.only = trimmed(text);
    state_.typed.reset();
    return react(Pressed{'r'});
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

Watch::Action Watch::react(const Told& told) {
  if (told.notice.empty()) return Action::nothing;
  state_.notice = told.notice;
  keeps_notice_ = told.changed_files;
  return Action::nothing;
}

Watch::Action Watch::react(const TaskEnded& ended) {
  state_.task = Task::none;
  react(ended.told);
  return Action::look_at_the_room;
}

Watch::Action Watch::react(const HeardFromRoom& news) {
  state_.drivers = news.drivers;
  if (state_.task != Task::none) return Action::nothing;
  if (!news.partner_has_passed) {
    state_.alert = news.is_out_of_reach ? Alert::room_out_of_reach : Alert::none;
  } else if (state_.alert != Alert::editing_without_the_pass) {
    // The answer to an older key, such as "Sent to your partner", would contradict it.
    if (std::exchange(state_.alert, Alert::partner_passed) != Alert::partner_passed) state_.notice.clear();
  }
  return Action::nothing;
}

Watch::Action Watch::react(const HeardOfRound& news) {
  state_.round = news.round;
  state_.has_yet_to_join = news.has_yet_to_join;
  return react(Tick{});
}

Watch::Action Watch::react(const AskedForOneTest& asked) {
  state_.only = asked.name;
  state_.is_only_for_one_run = true;
  state_.chosen = all_tests_;
  std::erase_if(state_.chosen, [&](const auto& test) { return !WrittenTest{asked.name}.is(test); });
  state_.is_running = true;
  return Action::run_tests;
}

Watch::Action Watch::react(Tick) {
  const bool is_one_command = keys_in_a_row_.size() == 1 && contains("ptuajqhsrv ", keys_in_a_row_);
  if (std::chrono::abs(clock_.now() - last_key_) >=
      (is_one_command ? wait_for_another_key : longest_pause_in_typing)) {
    const std::string keys = std::exchange(keys_in_a_row_, "");
    if (must_stand_alone(keys)) return react(Pressed{keys[0]});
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
