#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "model/error.hpp"
#include "text/text.hpp"

namespace kata {

using Arguments = std::vector<std::string>;
// Each is NAME=value.
using Variables = std::vector<std::string>;

struct Command {
  Arguments arguments;
  std::filesystem::path folder{};
  Variables set{};
  Strings unset{};  // Beginnings of names that are not inherited.
  std::string input{};
  std::chrono::milliseconds timeout = std::chrono::minutes(2);  // Time that the laptop sleeps does not count.
  std::size_t output_limit = std::size_t{256} << 20U;
  Cancellation cancelled{};
  // Is shown what the program has printed so far. Returning false stops it, as the time limit would.
  std::function<bool(std::string_view printed, std::size_t new_bytes)> may_go_on{};
  bool survives_interruption = false;  // For short commands that must not stop halfway.
  bool may_leave_daemons = false;
  // At a limit it gets SIGABRT and a few seconds, so that its sanitizer can print where it was.
  bool is_asked_where_it_was = false;
  // Even when the coach is killed, and with all that it has started.
  bool ends_with_the_coach = false;
  // In the place of `input`.
  int input_descriptor = -1;
  // How often the limits and the cancellation are looked at.
  std::chrono::milliseconds tick{5};
};

struct Outcome {
  enum class End { exited, signalled, timed_out, flooded, not_started };

  End end = End::not_started;
  int code = 0;  // The exit code or the signal.
  std::string out{};
  std::string err{};

  bool succeeded() const { return end == End::exited && code == 0; }
};

// For a program that is started before its input is known. It ends when this is destroyed, or this process
// is.
class LateInput {
 public:
  LateInput();
  LateInput(const LateInput&) = delete;
  LateInput& operator=(const LateInput&) = delete;
  ~LateInput();

  int descriptor() const { return ends_[0]; }
  // A few hundred bytes at most, which the pipe holds without a reader.
  void end_with(const std::string& text);

 private:
  std::array<int, 2> ends_{-1, -1};
};

// Runs a program with no shell and no terminal, in a process group that ends with it.
// Throws Cancelled after Ctrl-C, or when the command's cancellation says so.
Outcome execute(const Command& command);

std::optional<std::filesystem::path> find_program(const std::string& name);
// Empty when the variable is not set.
std::string environment(const char* name);
// Empty when the user has no account.
std::string login_name();

}  // namespace kata
