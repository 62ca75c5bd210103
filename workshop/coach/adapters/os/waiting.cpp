#include "adapters/os/waiting.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <initializer_list>
#include <thread>
#include <utility>

namespace kata {
namespace {

std::atomic<bool> interruption_came{false};

std::string own_name = "kata";

std::string this_holder() { return fmt::format("{} (process {})", own_name, getpid()); }

std::string holder_of(const fs::path& lock) {
  const std::string holder = read_text(lock).value_or("");
  return holder.empty() ? "another kata" : holder;
}

}  // namespace

void catch_interruptions() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) std::signal(signal, [](int) { interrupt(); });
  std::signal(SIGPIPE, SIG_IGN);
}

void interrupt() { interruption_came = true; }

void forget_interruption() { interruption_came = false; }

bool interrupted() { return interruption_came; }

bool pause_for(std::chrono::milliseconds duration) {
  constexpr std::chrono::milliseconds nap(50);
  for (; duration.count() > 0 && !interrupted(); duration -= nap)
    std::this_thread::sleep_for(std::min(duration, nap));
  return !interrupted();
}

void FileLock::introduce(const std::string& name) { own_name = name; }

FileLock::FileLock(const fs::path& path, Duration patience, const OnWait& on_wait)
    : descriptor_(open(with_its_folder(path).c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0666)) {
  if (descriptor_ < 0) throw cannot_write(path);
  try {
    wait_for(path, patience, on_wait);
    write_file(path, {this_holder()});
  } catch (...) {
    close(descriptor_);
    throw;
  }
}

FileLock::~FileLock() { close(descriptor_); }

void FileLock::wait_for(const fs::path& path, Duration patience, OnWait on_wait) const {
  const Stopwatch waiting;
  while (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK && errno != EINTR)
      throw Error(
          fmt::format("cannot lock {}: {}. Work on a local disk", path.string(), std::strerror(errno)));
    if (waiting.elapsed() >= patience)
      throw Refusal(holder_of(path) + " is still at work here: let it finish, or stop it, and try again");
    if (waiting.elapsed() > Duration(200) && interrupted()) throw Cancelled();
    if (waiting.elapsed() > std::chrono::seconds(1) && on_wait && holder_of(path) != this_holder())
      std::exchange(on_wait, {})("Waiting for " + holder_of(path) + "…");
    std::this_thread::sleep_for(Duration(3));
  }
}

Cancellation telling_how_long(const std::string& job, const OnWait& on_wait, const Cancellation& cancelled) {
  return [=, running = Stopwatch(), silent = Stopwatch()]() mutable {
    if (on_wait && silent.elapsed() > std::chrono::seconds(5)) {
      silent = {};
      on_wait(job + ": " + as_a_clock(running.elapsed()));
    }
    return cancelled && cancelled();
  };
}

}  // namespace kata
