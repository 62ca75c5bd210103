// Settings for the checks of recipe.toml. They are compiled in, so that they hold in a debugger too.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming): the sanitizers ask for these
// names.

// New memory is filled with a pattern, so that it is never 0 by luck.
extern "C" const char* __asan_default_options() {
  return
#ifdef WITHOUT_THE_LEAK_CHECK  // It needs a right that some containers do not give.
      "leak_check_at_exit=0:"
#endif
      "detect_stack_use_after_return=1:max_malloc_fill_size=1000000000:handle_abort=1:handle_sigill=1:"
      "allow_addr2line=1:quarantine_size_mb=64:detect_odr_violation=0:detect_container_overflow=0";
}

extern "C" const char* __ubsan_default_options() { return "print_stacktrace=1:allow_addr2line=1"; }

// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming)
