// Prints what happens as GoogleTest itself would, with three differences: it says where each test is, it
// marks the end of each message, and it still works when a test redirects its own output.
#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>

namespace {

class Reporter : public testing::EmptyTestEventListener {
  void OnTestStart(const testing::TestInfo& test) override {
    report("[ RUN      ] " + name_of(test) + "\n[  PLACE   ] " + place_of(test.file(), test.line()));
  }

  void OnTestPartResult(const testing::TestPartResult& part) override {
    if (part.passed()) return;
    report("[----------]\n" + place_of(part.file_name(), part.line_number()) +
           (part.skipped() ? ": Skipped\n" : ": Failure\n") + part.message() + "\n[----------]");
  }

  void OnTestEnd(const testing::TestInfo& test) override {
    const char* const unless_failed = test.result()->Skipped() ? "[  SKIPPED ] " : "[       OK ] ";
    std::string line = (test.result()->Failed() ? "[  FAILED  ] " : unless_failed) + name_of(test);
    if (test.type_param() != nullptr) line += std::string(", where TypeParam = ") + test.type_param();
    if (test.value_param() != nullptr) line += std::string(", where GetParam() = ") + test.value_param();
    report(line);
  }

  void OnTestProgramEnd(const testing::UnitTest& tests) override {
    report("[==========] Finished.\n  YOU HAVE " + std::to_string(tests.reportable_disabled_test_count()) +
           " DISABLED TESTS");
    // It is red already, and the search for leaks would only make the verdict later.
    if (!tests.Failed()) return;
    std::cout.flush();
    _exit(1);
  }

  static std::string name_of(const testing::TestInfo& test) {
    return std::string(test.test_suite_name()) + "." + test.name();
  }

  static std::string place_of(const char* file, int line) {
    return file == nullptr || line < 0 ? "unknown file" : std::string(file) + ":" + std::to_string(line);
  }

  void report(const std::string& lines) const {
    std::cout.flush();
    std::fwrite(lines.data(), 1, lines.size(), coach_);
    std::fputc('\n', coach_);
    std::fflush(coach_);
  }

  std::FILE* coach_ = fdopen(dup(STDOUT_FILENO), "w");
};

__attribute__((constructor(102))) void begin_reporting() {
  if (std::getenv("KATA_REPORT") == nullptr) return;
  unsetenv("KATA_REPORT");  // A death test may start this program again.

  // One stream, unbuffered, keeps everything in order up to the moment of a crash.
  dup2(STDOUT_FILENO, STDERR_FILENO);
  std::setvbuf(stdout, nullptr, _IONBF, 0);

  auto& listeners = testing::UnitTest::GetInstance()->listeners();
  delete listeners.Release(listeners.default_result_printer());
  listeners.Append(new Reporter);
}

}  // namespace
