#pragma once

#include <optional>
#include <string>
#include <vector>

#include "adapters/os/process.hpp"
#include "model/files/snapshot.hpp"
#include "model/verdict/verdict.hpp"
#include "ports/project.hpp"

namespace kata {

// What a build prints. The project's own paths are relative.

// Each is placed in the pair's own code, even when it arose inside a template. A warning is one line. An
// error has a further line for each of its first notes on that code.
std::vector<Failure> errors_in(const std::string& compiler_output);
std::vector<Failure> warnings_in(const std::string& compiler_output);
// Whether a compiler or linker failed for a reason that no edit would fix.
bool blames_the_machine(const std::string& output);
// The files in a rule for make, as a compiler writes it.
Paths dependencies_in(const std::string& rule);
// The first error, with the files of the code that the linker names for it.
Failure link_error_in(const std::string& linker_output, const Snapshot& code);

Failure cmake_error_in(const std::string& output);
// Those of a compiler or a linker. Empty when the build stopped at another step.
std::vector<Failure> build_errors_in(const std::string& output, const Snapshot& code);
std::string last_lines_of_a_build(const std::string& output);
// For a configuring or a build that failed. Throws Error if that is no fault of the code.
void require_no_trouble_with_the_machine(const Outcome& outcome);

// What the memory checks print.

struct Crash {
  Failure failure;
  std::string printed_before;
};

// A sanitizer's pages as one plain sentence, at the pair's own line.
std::optional<Crash> crash_in(const std::string& output, const Snapshot& code);
// Why abort() was called, from what was printed just before.
std::string abort_explained_by(const std::string& printed);

// The sanitizers' option that prints each frame as this reads it.
inline const std::string frame_format = "stack_trace_format='frame\t%f\t%s\t%l'";

// The first leak of a report, at the line that took the memory.
std::optional<Failure> leak_in(const std::string& output, const Snapshot& code);

// What tests print.

// How a program ended, from its exit and from what it printed last. Returns those words without any report of
// that end.
std::string add_the_ending(const Outcome& outcome, const std::string& last_words, const Snapshot& code,
                           Evidence& evidence);
// Reads what GoogleTest prints as it goes, and how the program ended.
// workshop/coach/files/harness/reporter.cpp prints the same way, and adds the place of each test.
Evidence evidence_in_googletest_output(const Outcome& outcome, const Snapshot& code);
// Whether the text has the line with which GoogleTest begins.
bool is_googletest_output(const std::string& output);
// GoogleTest's filter for the tests whose names contain `only`.
std::string filter_for(const std::string& only, const TestNames& left_out, const TestNames& chosen = {});

struct JUnitReport {
  enum class Kind { junit, other_xml, broken };

  Kind kind = Kind::junit;
  Evidence evidence{};
};

// As pytest, Maven, Gradle, CTest, GoogleTest and others write it. The project's own paths are relative.
JUnitReport junit_report_in(const std::string& xml, const Snapshot& code);

// What a framework has counted. Catch2 and doctest also print the tests that fail.
struct Summary {
  int passed = 0;
  int failed = 0;
  int skipped = 0;
  bool reached_the_end = false;
  std::vector<Failure> failures{};  // The first of each test.
};

Summary summary_in_catch2_output(const std::string& output, const Snapshot& code);
Summary summary_in_doctest_output(const std::string& output, const Snapshot& code);
// `names` are those of the tests that were to run. Passed tests beyond those are called `name_of_the_rest`.
Evidence evidence_in(const Summary& summary, TestNames names, const std::string& name_of_the_rest);
// What the test frameworks in a command's output have counted. All is 0 if the command plainly did nothing.
std::optional<Summary> summary_in(const std::string& output);

// Running them.

// For a program that has the checks in it.
Variables sanitizer_options(const RunOptions& options);
// Runs a test program within the options' limits, and without the variables that would change what it runs.
// Throws Error when the machine is at fault.
Outcome execute_tests(Command command, const RunOptions& options);

// Beginnings of the names of those variables.
inline const Strings variables_of_test_frameworks = {"GTEST_",          "GMOCK_",      "TESTBRIDGE_",
                                                     "XML_OUTPUT_FILE", "ASAN_",       "UBSAN_",
                                                     "LSAN_",           "DEBUGINFOD_", "CTEST_"};

}  // namespace kata
