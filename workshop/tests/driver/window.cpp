#include "driver/window.hpp"

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#if __has_include(<pty.h>)
#include <pty.h>
#else
#include <util.h>
#endif

#include <array>
#include <thread>
#include <utility>

#include "adapters/os/waiting.hpp"
#include "text/text.hpp"

namespace kata {

Window::Window(const Laptop& laptop, const Arguments& arguments) {
  const Command command = laptop.command({});
  Arguments words = {"env", "-i"};
  for (const char* of_the_tools : {"PATH", "KATA_CXX", "CPATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH"}) {
    if (const std::string value = environment(of_the_tools); !value.empty())
      words.push_back(of_the_tools + ("=" + value));
  }
  words += command.set + Arguments{KATA_PROGRAMS "/kata"} + arguments;
  std::vector<char*> pointers;
  for (auto& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);

  winsize size{24, 80, 0, 0};
  program_ = forkpty(&terminal_, nullptr, nullptr, &size);
  if (program_ == 0) _exit(chdir(command.folder.c_str()) == 0 ? execvp(pointers[0], pointers.data()) : 1);
}

Window::~Window() {
  if (program_ > 0) {
    kill(program_, SIGTERM);
    ends();
  }
  close(terminal_);
}

testing::AssertionResult Window::shows(const std::string& text) {
  const Stopwatch waiting;
  while (transcript_.find(text, seen_) == std::string::npos) {
    if (!read_more() || waiting.elapsed() > std::chrono::minutes(1)) {
      return testing::AssertionFailure() << "it showed:\n" << printable(transcript_.substr(seen_));
    }
  }
  seen_ = transcript_.find(text, seen_) + text.size();
  return testing::AssertionSuccess();
}

void Window::presses(const std::string& keys) const {
  // Keys that follow each other at once are typed text.
  std::this_thread::sleep_for(std::chrono::seconds(1));
  EXPECT_EQ(write(terminal_, keys.data(), keys.size()), std::ssize(keys));
}

int Window::ends() {
  while (read_more()) {
  }
  int status = 0;
  waitpid(std::exchange(program_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

bool Window::echoes_typing() const {
  termios mode{};
  return tcgetattr(terminal_, &mode) == 0 && (mode.c_lflag & ECHO) != 0;
}

// False once the program has gone.
bool Window::read_more() {
  pollfd readable{terminal_, POLLIN, 0};
  if (poll(&readable, 1, 200) == 0) return true;
  std::array<char, 4096> bytes{};
  const auto count = read(terminal_, bytes.data(), bytes.size());
  if (count > 0) transcript_.append(bytes.data(), count);
  return count > 0;
}

}  // namespace kata
