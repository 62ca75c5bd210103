#include "adapters/os/process.hpp"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <utility>

#include "adapters/os/event_loop.hpp"
#include "adapters/os/waiting.hpp"

namespace kata {
namespace {

Variables environment_of(const Command& command) {
  uv_env_item_t* items = nullptr;
  int count = 0;
  uv_os_environ(&items, &count);
  Variables variables = command.set;
  for (int index = 0; index < count; ++index) {
    const std::string name = items[index].name + std::string("=");
    const auto drops = [&](const std::string& beginning) { return name.starts_with(beginning); };
    const auto overrides = [&](const std::string& setting) { return setting.starts_with(name); };
    if (std::ranges::none_of(command.unset, drops) && std::ranges::none_of(command.set, overrides))
      variables.push_back(name + items[index].value);
  }
  uv_os_free_environ(items, count);
  return variables;
}

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (auto& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

class Child {
 public:
  explicit Child(Command command) : command_(std::move(command)) { loop_.get()->data = this; }

  Outcome run() {
    if (const int error = spawn(); error != 0) {
      return {.err = "cannot start " + command_.arguments.front() + ": " + uv_strerror(error)};
    }
    if (command_.ends_with_the_coach) start_a_guard();
    if (command_.input_descriptor < 0) feed();
    uv_read_start(stream(1), lend_buffer, on_output);
    uv_read_start(stream(2), lend_buffer, on_output);
    uv_timer_init(loop_.get(), &timer_);
    uv_timer_start(
        &timer_, [](uv_timer_t* timer) { of(timer).supervise(); }, command_.tick.count(),
        command_.tick.count());
    uv_run(loop_.get(), UV_RUN_DEFAULT);
    if (was_cancelled_) throw Cancelled();
    return std::move(outcome_);
  }

 private:
  // How long a child has to tidy up after SIGTERM, and how long its daemons may hold its pipes.
  static constexpr std::chrono::milliseconds grace{50};
  static constexpr std::chrono::milliseconds time_for_a_report{2000};
  static constexpr std::size_t room_for_a_report = std::size_t{1} << 20U;

  template <typename Handle>
  static Child& of(Handle* handle) {
    return *static_cast<Child*>(handle->loop->data);
  }

  uv_stream_t* stream(int descriptor) { return reinterpret_cast<uv_stream_t*>(&pipes_.at(descriptor)); }

  int spawn() {
    std::array<uv_stdio_container_t, 3> stdio{};
    for (int descriptor = 0; descriptor < 3; ++descriptor) {
      uv_pipe_init(loop_.get(), &pipes_.at(descriptor), 0);
      const auto direction = descriptor == 0 ? UV_READABLE_PIPE : UV_WRITABLE_PIPE;
      stdio.at(descriptor).flags = static_cast<uv_stdio_flags>(UV_CREATE_PIPE | direction);
      stdio.at(descriptor).data.stream = stream(descriptor);
    }
    if (command_.input_descriptor >= 0) {
      stdio[0].flags = UV_INHERIT_FD;
      stdio[0].data.fd = command_.input_descriptor;
    }
    Variables variables = environment_of(command_);
    auto arguments = pointers_to(command_.arguments);
    auto settings = pointers_to(variables);
    uv_process_options_t options{};
    options.exit_cb = on_exit;
    options.file = arguments.front();
    options.args = arguments.data();
    options.env = settings.data();
    options.cwd = command_.folder.empty() ? nullptr : command_.folder.c_str();
    options.flags = UV_PROCESS_DETACHED;
    options.stdio_count = stdio.size();
    options.stdio = stdio.data();
    return uv_spawn(loop_.get(), &process_, &options);
  }

  // A killed coach cannot stop its child, so another process does. That one waits for its input to end, which
  // happens only when the coach does.
  void start_a_guard() {
    Arguments words = {"/bin/sh", "-c", R"(read -r _; kill -TERM -"$0"; sleep 1; kill -KILL -"$0")",
                       std::to_string(process_.pid)};
    auto arguments = pointers_to(words);
    uv_pipe_init(loop_.get(), &pipes_.at(3), 0);
    uv_stdio_container_t input{static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_READABLE_PIPE), {stream(3)}};
    uv_process_options_t options{};
    options.exit_cb = [](uv_process_t* guard, std::int64_t, int) {
      of(guard).has_a_guard_ = false;
      of(guard).finish_if_done();
    };
    options.file = arguments.front();
    options.args = arguments.data();
    options.flags = UV_PROCESS_DETACHED;
    options.stdio_count = 1;
    options.stdio = &input;
    has_a_guard_ = uv_spawn(loop_.get(), &guard_, &options) == 0;
  }

  void feed() {
    const uv_buf_t input = uv_buf_init(command_.input.data(), command_.input.size());
    if (input.len > 0) uv_write(&write_, stream(0), &input, 1, nullptr);
    uv_shutdown(&shutdown_, stream(0), nullptr);
  }

  static void lend_buffer(uv_handle_t* handle, std::size_t, uv_buf_t* buffer) {
    *buffer = uv_buf_init(of(handle).buffer_.data(), of(handle).buffer_.size());
  }

  static void on_output(uv_stream_t* source, ssize_t size, const uv_buf_t* buffer) {
    Child& child = of(source);
    std::string& text = source == child.stream(1) ? child.outcome_.out : child.outcome_.err;
    if (size < 0) {
      uv_read_stop(source);
      --child.open_pipes_;
      child.finish_if_done();
    } else if (text.size() <
               child.command_.output_limit + (child.is_saying_where_it_was_ ? room_for_a_report : 0)) {
      text.append(buffer->base, size);
      if (child.command_.may_go_on && !child.command_.may_go_on(text, size))
        child.stop(Outcome::End::timed_out);
    } else {
      child.stop(Outcome::End::flooded);
    }
  }

  static void on_exit(uv_process_t* process, std::int64_t code, int signal) {
    Child& child = of(process);
    if (!child.since_stop_) child.outcome_.end = signal == 0 ? Outcome::End::exited : Outcome::End::signalled;
    if (child.since_stop_ || !child.command_.may_leave_daemons) child.signal_group(SIGKILL);
    child.outcome_.code = signal == 0 ? static_cast<int>(code) : signal;
    child.has_exited_ = true;
    if (child.has_a_guard_) uv_process_kill(&child.guard_, SIGKILL);
    child.finish_if_done();
  }

  void finish_if_done() {
    if (has_exited_ && open_pipes_ == 0 && !has_a_guard_) uv_stop(loop_.get());
  }

  void supervise() {
    // A long gap between two ticks is a laptop that slept, or a job that was stopped.
    awake_ += std::min(std::exchange(since_tick_, {}).elapsed(), Duration(200));
    if (has_exited_) {
      if (++ticks_since_exit_ > grace / command_.tick) uv_stop(loop_.get());
    } else if (since_stop_) {
      if (since_stop_->elapsed() > (is_saying_where_it_was_ ? time_for_a_report : grace))
        signal_group(SIGKILL);
    } else if (is_unwanted()) {
      was_cancelled_ = true;
      stop(Outcome::End::signalled);
    } else if (awake_ > command_.timeout) {
      stop(Outcome::End::timed_out);
    }
  }

  // No exception may pass through libuv. Whoever asks again afterwards will meet it.
  bool is_unwanted() const {
    try {
      return (interrupted() && !command_.survives_interruption) ||
             (command_.cancelled && command_.cancelled());
    } catch (const std::exception&) {
      return true;
    }
  }

  void stop(Outcome::End why) {
    if (since_stop_) return;
    since_stop_.emplace();
    outcome_.end = why;
    is_saying_where_it_was_ = command_.is_asked_where_it_was && !was_cancelled_;
    if (is_saying_where_it_was_) {
      uv_kill(process_.pid, SIGABRT);
    } else {
      signal_group(SIGTERM);
    }
  }

  void signal_group(int signal) const { uv_kill(-process_.pid, signal); }

  Command command_;
  Outcome outcome_;
  bool was_cancelled_ = false;
  bool is_saying_where_it_was_ = false;
  int open_pipes_ = 2;
  int ticks_since_exit_ = 0;
  Stopwatch since_tick_;
  Duration awake_{0};
  std::optional<Stopwatch> since_stop_;
  bool has_exited_ = false;
  bool has_a_guard_ = false;
  std::array<char, 65536> buffer_{};
  std::array<uv_pipe_t, 4> pipes_{};
  uv_process_t process_{};
  uv_process_t guard_{};
  uv_timer_t timer_{};
  uv_write_t write_{};
  uv_shutdown_t shutdown_{};
  EventLoop loop_;
};

}  // namespace

LateInput::LateInput() {
  if (uv_pipe(ends_.data(), 0, 0) != 0)
    throw Error("too many files are open: close some programs, and try again");
}

LateInput::~LateInput() {
  for (const int end : ends_) close(end);
}

void LateInput::end_with(const std::string& text) {
  const bool is_written = write(ends_[1], text.data(), text.size()) == std::ssize(text);
  close(std::exchange(ends_[1], -1));
  if (!is_written) throw Error("a compiler that was waiting could not be reached: try again");
}

Outcome execute(const Command& command) {
  if (interrupted() && !command.survives_interruption) throw Cancelled();
  return Child(command).run();
}

}  // namespace kata
