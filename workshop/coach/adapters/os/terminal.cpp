#include "adapters/os/terminal.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <utility>

#include "adapters/os/process.hpp"
#include "adapters/os/waiting.hpp"

namespace kata {
namespace {

std::string styled(const Span& span, bool in_colour) {
  // In the order of Tone.
  static const Strings codes = {"", "1", "2", "32", "31", "33", "1;30;42", "1;97;41", "1;30;43"};
  const std::string& code = codes.at(static_cast<int>(span.tone));
  return in_colour && !code.empty() ? "\x1b[" + code + "m" + printable(span.text) + "\x1b[0m"
                                    : printable(span.text);
}

std::string styled(const Line& line, std::FILE* stream) {
  const bool in_colour = is_terminal(stream) && environment("NO_COLOR").empty();
  std::string text;
  for (const auto& span : line.spans) text += styled(span, in_colour);
  return text;
}

}  // namespace

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) == 1 && environment("TERM") != "dumb"; }

void print_text(std::FILE* stream, const std::string& text) {
  if (std::fwrite(text.data(), 1, text.size(), stream) < text.size() || std::fflush(stream) != 0) interrupt();
}

void print_lines(std::FILE* stream, const Lines& lines) {
  std::string text;
  for (const auto& line : lines) text += styled(line, stream) + "\n";
  print_text(stream, text);
}

std::optional<std::string> read_input() {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (poll(&input, 1, 100) <= 0) return "";
  std::array<char, 65536> bytes{};
  const auto count = read(STDIN_FILENO, bytes.data(), bytes.size());
  if (count < 0 && (errno == EINTR || errno == EAGAIN)) return "";
  return count > 0 ? std::optional(std::string(bytes.data(), count)) : std::nullopt;
}

// Not libuv's raw mode, which would turn Ctrl-C into a key that waits for a running test to end.
Screen::Screen() {
  if (termios mode{}; tcgetattr(STDIN_FILENO, &mode) == 0) {
    original_ = mode;
    mode.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    mode.c_cc[VSUSP] = _POSIX_VDISABLE;
    tcsetattr(STDIN_FILENO, TCSANOW, &mode);
  }
  print_text(stdout, "\x1b[?1049h\x1b[?25l\x1b[?7l");  // Second screen, no cursor, no wrapping.
}

Screen::~Screen() {
  print_text(stdout, "\x1b[?7h\x1b[?25h\x1b[?1049l");
  if (original_) tcsetattr(STDIN_FILENO, TCSAFLUSH, &*original_);
}

Screen::Size Screen::size() const {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || window.ws_col < 20 || window.ws_row < 4)
    return {80, 24};
  return {window.ws_col, window.ws_row};
}

void Screen::show(const Lines& lines) {
  const auto [columns, rows] = size();
  std::string text = "\x1b[H";
  for (std::size_t row = 0; row < rows; ++row)
    text += (row == 0 ? "\x1b[2K" : "\r\n\x1b[2K") + (row < lines.size() ? styled(lines[row], stdout) : "");
  if (const std::string frame = std::to_string(columns) + text; frame != shown_) {
    shown_ = frame;
    print_text(stdout, text);
  }
}

WakeUps::WakeUps() {
  loop_.get()->data = this;
  uv_timer_init(loop_.get(), &timer_);
  uv_async_init(loop_.get(), &call_,
                [](uv_async_t* call) { static_cast<WakeUps*>(call->loop->data)->changed_ = true; });
}

void WakeUps::listen_to_the_keyboard() {
  // A job in the background would be stopped for reading its terminal.
  if (isatty(STDIN_FILENO) && tcgetpgrp(STDIN_FILENO) != getpgrp()) return;
  const int flags = fcntl(STDIN_FILENO, F_GETFL);
  if (uv_poll_init(loop_.get(), &keyboard_, STDIN_FILENO) != 0) return;
  fcntl(STDIN_FILENO, F_SETFL, flags);  // libuv made it non-blocking, for the shell and our output too.
  uv_poll_start(&keyboard_, UV_READABLE,
                [](uv_poll_t* poll, int, int) { static_cast<WakeUps*>(poll->loop->data)->read_keys(); });
}

void WakeUps::read_keys() {
  std::array<char, 64> keys{};
  const auto count = read(STDIN_FILENO, keys.data(), keys.size());
  if (count <= 0) {
    uv_poll_stop(&keyboard_);
  } else if (keys.front() != '\x1b') {  // Arrows and function keys end in letters that are not meant as such.
    keys_.append(keys.data(), count);
  }
}

void WakeUps::watch(const std::vector<fs::path>& folders) {
  for (const auto& watch : watches_) uv_fs_event_stop(watch.get());
  while (watches_.size() < folders.size()) {
    uv_fs_event_init(loop_.get(), watches_.emplace_back(std::make_unique<uv_fs_event_t>()).get());
  }
  const auto on_change = [](uv_fs_event_t* watch, const char*, int, int) {
    static_cast<WakeUps*>(watch->loop->data)->changed_ = true;
  };
  for (std::size_t at = 0; at < folders.size(); ++at)
    uv_fs_event_start(watches_[at].get(), on_change, folders[at].c_str(), 0);
}

bool WakeUps::wait(std::chrono::milliseconds at_most) {
  uv_update_time(loop_.get());
  uv_timer_start(
      &timer_, [](uv_timer_t* timer) { uv_stop(timer->loop); }, at_most.count(), 0);
  uv_run(loop_.get(), UV_RUN_ONCE);
  return std::exchange(changed_, false);
}

std::string WakeUps::take_keys() { return std::exchange(keys_, ""); }

}  // namespace kata
