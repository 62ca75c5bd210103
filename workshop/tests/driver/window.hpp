#pragma once

#include <sys/types.h>

#include <csignal>
#include <string>

#include "driver/laptop.hpp"

namespace kata {

// An 80x24 terminal in which kata keeps running.
class Window {
 public:
  Window(const Laptop& laptop, const Arguments& arguments);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window();

  // Waits for the text to be printed after whatever was last waited for.
  testing::AssertionResult shows(const std::string& text);
  void presses(const std::string& keys) const;
  void is_killed() const { kill(program_, SIGKILL); }
  // Waits for the program to end, and returns its exit code.
  int ends();

  const std::string& transcript() const { return transcript_; }
  bool echoes_typing() const;

 private:
  bool read_more();

  int terminal_ = -1;
  pid_t program_ = 0;
  std::string transcript_;
  std::size_t seen_ = 0;
};

}  // namespace kata
