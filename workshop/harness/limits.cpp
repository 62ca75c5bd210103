// Linked into every test program that the coach builds, so that a runaway test cannot take the laptop with
// it.
#include <sys/resource.h>

#include <cstdio>
#include <cstdlib>

namespace {

void limit(int resource, rlim_t most) {
  const rlimit bounds{most, most};
  setrlimit(resource, &bounds);
}

// Priority 101 runs before the constructors of a pair's globals.
__attribute__((constructor(101))) void set_limits() {
  constexpr rlim_t gibibyte = rlim_t{1} << 30U;
  limit(RLIMIT_DATA, gibibyte);
  limit(RLIMIT_FSIZE, gibibyte);
  limit(RLIMIT_CORE, 0);
  // The coach enforces the time limit. This one ends a loop that outlives a killed coach.
  if (const char* seconds = std::getenv("KATA_TIME_LIMIT")) limit(RLIMIT_CPU, 4 * std::atoi(seconds) + 10);
  // What a test prints just before it crashes is what its authors need to see.
  std::setvbuf(stdout, nullptr, _IONBF, 0);
}

}  // namespace
