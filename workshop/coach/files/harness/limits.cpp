// Linked into every test program that the coach builds, so that a runaway test cannot take the laptop with
// it.
#include <sys/resource.h>
#include <unistd.h>

#include <cstdlib>

namespace {

void limit(int resource, rlim_t most) {
  const rlimit bounds{most, most};
  setrlimit(resource, &bounds);
}

// Priority 101 runs before the constructors of a pair's globals.
__attribute__((constructor(101))) void set_limits() {
  const bool is_run_by_the_coach = std::getenv("KATA_FAULT") != nullptr;
  if (!is_run_by_the_coach) return;
  constexpr rlim_t gibibyte = rlim_t{1} << 30U;
  // AddressSanitizer cannot live under this limit, and has its own.
  if (std::getenv("ASAN_OPTIONS") == nullptr) limit(RLIMIT_DATA, gibibyte);
  limit(RLIMIT_FSIZE, gibibyte);
  limit(RLIMIT_CORE, 0);

  // For tests that a project's own build starts.
  if (const char* seconds = std::getenv("KATA_ALARM")) alarm(std::atoi(seconds));
}

}  // namespace
