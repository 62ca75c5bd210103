#pragma once

#include <termios.h>

#include <chrono>
#include <cstddef>
#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "adapters/os/event_loop.hpp"
#include "adapters/os/files.hpp"
#include "text/text.hpp"

namespace kata {

bool is_terminal(std::FILE* stream);
// Prints and flushes. Colour is used only on a terminal, and never under NO_COLOR.
void print_lines(std::FILE* stream, const Lines& lines);
// Writes the text as it is. When nobody is reading any more, the program is interrupted.
void print_text(std::FILE* stream, const std::string& text);

// What has arrived on standard input, after waiting a moment at most. Nothing once it has ended.
std::optional<std::string> read_input();

// The whole terminal, with keys delivered at once, until this is destroyed.
class Screen {
 public:
  struct Size {
    std::size_t columns;
    std::size_t rows;
  };

  Screen();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  Size size() const;
  // Does nothing when the screen would stay the same.
  void show(const Lines& lines);

 private:
  std::optional<termios> original_;
  std::string shown_;
};

// Sleeps until a folder changes or a key is pressed. Changes are only a hint to look sooner:
// some file systems send none, so callers compare contents whenever they wake.
class WakeUps {
 public:
  WakeUps();

  void listen_to_the_keyboard();

  // Ends a wait as a change would, from any thread.
  void wake() { uv_async_send(&call_); }

  // Folders, not files: a watch on a file goes deaf when an editor saves by rename. Replaces earlier watches.
  void watch(const std::vector<fs::path>& folders);
  // True when a change ended the wait.
  bool wait(std::chrono::milliseconds at_most);
  // The keys pressed since the last call.
  std::string take_keys();

 private:
  void read_keys();

  bool changed_ = false;
  std::string keys_;
  uv_timer_t timer_{};
  uv_poll_t keyboard_{};
  uv_async_t call_{};
  std::vector<std::unique_ptr<uv_fs_event_t>> watches_;
  EventLoop loop_;
};

}  // namespace kata
