// Tells the coach what happens, as it happens, among what the tests print. GoogleTest's own report is missing
// after a crash, leaves out failures outside a test, and garbles accents.
#include <gtest/gtest.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>

namespace {

class Reporter : public testing::EmptyTestEventListener {
  void OnTestStart(const testing::TestInfo& test) override {
    report("begin", test.file(), test.line(), std::string(test.test_suite_name()) + "." + test.name());
  }

  void OnTestPartResult(const testing::TestPartResult& part) override {
    if (!part.passed())
      report(part.skipped() ? "skip" : "failure", part.file_name(), part.line_number(), part.message());
  }

  void OnTestEnd(const testing::TestInfo& test) override {
    const char* const unless_failed = test.result()->Skipped() ? "skipped" : "passed";
    report("end", nullptr, 0, test.result()->Failed() ? "failed" : unless_failed);
  }

  void OnTestProgramEnd(const testing::UnitTest& tests) override {
    report("finished", nullptr, 0, std::to_string(tests.reportable_disabled_test_count()));
  }

  void report(const char* what, const char* file, int line, const std::string& text) const {
    std::cout.flush();
    std::fprintf(coach_, "\036kata\036%s\n%s\n%d\n", what, file == nullptr ? "" : file, line);
    std::fwrite(text.data(), 1, text.size(), coach_);
    std::fputs("\036kata\036", coach_);
    std::fflush(coach_);
  }

  std::FILE* coach_ = fdopen(dup(STDOUT_FILENO), "w");  // A test may redirect its own output.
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
