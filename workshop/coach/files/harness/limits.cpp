// Linked into every test program that the coach builds, so that a runaway test cannot take the laptop with
// it.
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>

#ifdef __linux__
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the sanitizers' own names.
extern "C" __attribute__((weak)) int __lsan_do_recoverable_leak_check();
extern "C" __attribute__((weak)) void __sanitizer_set_report_path(const char* path);
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
#endif

namespace {

constexpr rlim_t gibibyte = rlim_t{1} << 30U;

void limit(int resource, rlim_t most) {
  const rlimit bounds{most, most};
  setrlimit(resource, &bounds);
}

#ifdef __APPLE__
// A Mac has no limit to set, so the program looks at its own size, twenty times a second.
void limit_the_memory() {
  std::signal(SIGPROF, [](int /*signal*/) {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    if (static_cast<rlim_t>(usage.ru_maxrss) < gibibyte) return;
    constexpr char words[] = "\nAddressSanitizer: hard rss limit exhausted\n";
    write(STDERR_FILENO, words, sizeof words - 1);
    _exit(1);
  });
  const itimerval often{{0, 50'000}, {0, 50'000}};
  setitimer(ITIMER_PROF, &often, nullptr);
}
#else
void limit_the_memory() {
  // AddressSanitizer cannot live under this limit, and has its own.
  if (std::getenv("ASAN_OPTIONS") == nullptr) limit(RLIMIT_DATA, gibibyte);
}
#endif

// Priority 101 runs before the constructors of a pair's globals.
__attribute__((constructor(101))) void set_limits() {
  const bool is_run_by_the_coach = std::getenv("KATA_FAULT") != nullptr;
  if (!is_run_by_the_coach) return;
  limit_the_memory();
  limit(RLIMIT_FSIZE, gibibyte);
  limit(RLIMIT_CORE, 0);

  // For tests that a project's own build starts.
  if (const char* seconds = std::getenv("KATA_ALARM")) alarm(std::atoi(seconds));
}

#ifdef __linux__
// In an adopted project a leak is only a warning. So a copy of the program looks for leaks, and writes them
// to a file: the tests' own output and exit code stay as they are.
__attribute__((destructor(101))) void report_leaks() {
  const char* path = std::getenv("KATA_LEAKS");
  if (path == nullptr || __lsan_do_recoverable_leak_check == nullptr) return;
  const pid_t copy = fork();
  if (copy == 0) {
    __sanitizer_set_report_path(path);
    _exit(__lsan_do_recoverable_leak_check());
  }
  if (copy > 0) waitpid(copy, nullptr, 0);
}
#endif

}  // namespace
