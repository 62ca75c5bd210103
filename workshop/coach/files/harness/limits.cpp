// Linked into every test program that the coach builds, so that a runaway test cannot take the laptop with
// it.
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

namespace {

void limit(int resource, rlim_t most) {
  const rlimit bounds{most, most};
  setrlimit(resource, &bounds);
}

// The coach holds the other end of this descriptor, and never writes to it. News there means that it has
// gone.
constexpr int lifeline = 3;

void end_if_the_coach_has(int /*signal*/) {
  pollfd news{lifeline, POLLIN, 0};
  if (poll(&news, 1, 0) > 0) kill(0, SIGKILL);
}

// Priority 101 runs before the constructors of a pair's globals.
__attribute__((constructor(101))) void set_limits() {
  const bool has_lifeline = std::getenv("KATA_REPORT") != nullptr || std::getenv("KATA_LIFELINE") != nullptr;
  const char* const seconds = std::getenv("KATA_ALARM");  // For tests that a project's own build starts.
  if (!has_lifeline && seconds == nullptr) return;
  constexpr rlim_t gibibyte = rlim_t{1} << 30U;
  // AddressSanitizer cannot live under this limit, and has its own.
  if (std::getenv("ASAN_OPTIONS") == nullptr) limit(RLIMIT_DATA, gibibyte);
  limit(RLIMIT_FSIZE, gibibyte);
  limit(RLIMIT_CORE, 0);

  if (seconds != nullptr) alarm(std::atoi(seconds));
  if (!has_lifeline) return;
  unsetenv("KATA_LIFELINE");  // A death test may start this program again.
  std::signal(SIGIO, end_if_the_coach_has);
  fcntl(lifeline, F_SETFD, FD_CLOEXEC);
  fcntl(lifeline, F_SETOWN, getpid());
  fcntl(lifeline, F_SETFL, O_ASYNC);
  end_if_the_coach_has(0);
}

}  // namespace
