#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/files/snapshot.hpp"
#include "text/text.hpp"

namespace kata {

enum class Verdict { green, red, amber };

// `untested` is for files that the journal kept without running them.
enum class Cause { passed, failed, crashed, timeout, compile_error, no_tests, untested };

// As GoogleTest gives them: "Suite.Name", or "Prefix/Suite.Name/3" for a row of a table.
using TestNames = std::vector<std::string>;

// A failed test or, with no test's name, something that went wrong outside one, as in the compiler.
struct Failure {
  std::string test{};
  std::string file{};
  int line = 0;
  std::string message{};
  std::string in_full{};  // All that the tool said, if the message is only a part of it. It is not stored.
  bool was_found_by_the_checks = false;  // Without them, the test might have passed. Not stored either.
};

// A test that began, as its framework reports it.
struct Printout {
  std::string test;  // Empty for what was printed outside any test.
  std::string text;
  Paths sources{};  // Of its program, where a project has several: two programs may have tests of one name.
  bool has_failed = false;
};

// What an approval test has received, and a person may approve.
struct Proposal {
  std::string approved_path;
  Strings difference;
};

// One build and test of a workspace.
struct Run {
  Cause cause = Cause::untested;
  int passed = 0;
  int failed = 0;
  int skipped = 0;
  Duration took{0};
  Duration testing_took{0};  // Of that, running the tests.
  TestNames tests{};         // Those that ran; empty unless the test program finished.
  TestNames failing{};
  std::vector<Failure> failures{};
  std::vector<Failure> warnings{};
  std::vector<Printout> printed{};  // One for each test that began.
  std::string only{};               // What the names of the tests had to contain, if anything.

  std::vector<Proposal> proposals{};
  Paths kept_changing{};  // Files that changed during every try, so the run is of their earlier text.

  Verdict verdict() const;
  bool is_green() const { return cause == Cause::passed; }
  std::string printed_by(const std::string& test) const;
};

inline const std::string link_error_label = "Link error: ";

std::string name_of(Verdict verdict);
std::string name_of(Cause cause);
// "1 failed, 3 passed", "does not compile".
std::string summary_of(const Run& run);
// "tests/a.cpp:12", or as much of that as is known.
std::string place_of(const Failure& failure);
// The summary and the first failure, in one line.
std::string account_of(const Run& run);

struct Coverage {
  int hit = 0;
  int of = 0;
  std::vector<Failure> uncovered{};  // The message is the line's text.
  struct Branches {
    int hit = 0;
    int of = 0;
  };
  std::optional<Branches>
      branches{};  // Nothing where the compiler cannot tell written branches from its own.
  std::vector<Failure> partly_covered{};  // Lines that ran, with a branch that was never taken.
  std::string html{};
  std::string lcov{};
  std::string printed{};  // The script's own account.
};

struct TestRecord {
  enum class State { unfinished, passed, failed, skipped };

  Failure where;  // Its name and its TEST line, with no message.
  State state = State::unfinished;
  std::optional<Failure> first_failure{};
  std::string printed{};
};

// All that is known of one run of a test program.
struct Evidence {
  enum class End { exited, crashed, out_of_time, flooded };

  std::vector<TestRecord> tests{};
  std::vector<Failure> failures_outside_tests{};
  std::optional<Failure> skip_outside_tests{};
  std::string printed_outside_tests{};
  int disabled = 0;
  bool reached_the_end = false;
  End end = End::exited;
  int exit_code = 0;
  std::optional<Failure> crash{};  // What happened and where, when the program or its checks could tell.
};

// Green needs a program that reached its end and exited with 0, a test that passed, and nothing that failed.
Run judge(const Evidence& evidence);

// The runs of several programs as one, which is as bad as the worst. One without tests spoils no other's
// green.
Run combined(const std::vector<Run>& runs);

// Every sentence that the coach adds to a tool's own words. A sentence is here only if its cause is certain.

// For mistakes that are found by looking at the code. {} stands for a name or a place.
namespace explanation {
inline constexpr auto missing_brace =
    "This file has more { than }. By the indentation, this is the block that is not closed.";
inline constexpr auto extra_brace =
    "This file has more } than {. The extra one is here, or in the lines above.";
inline constexpr auto missing_class_name = "At {} the class's name is missing: write {}::{}.";
inline constexpr auto missing_body = "Give it a body, in a .cpp file that is built.";
inline constexpr auto second_main =
    "This main() runs in place of GoogleTest's, so no test ran. Remove it, or move it to src/main.cpp.";
inline constexpr auto reads_the_keyboard =
    "{} reads std::cin, but a test gets no keyboard input. Pass the value as a parameter.";
inline constexpr auto no_assertion = "{} checks nothing: it has no EXPECT_ or ASSERT_.";
inline constexpr auto out_of_memory = "The test ran out of memory: tests get 1 GiB.";
}  // namespace explanation

// The run as a learner needs it: with the cause of each failure, where that is certain, and a warning for a
// test that cannot fail. Its verdict stays the same.
Run explained(Run run, const Snapshot& code);

// The first error of a build, with its real place and one plain sentence, where the code shows them.
Failure explained_build_error(Failure error, const Snapshot& code);

// A main() that does not run the tests. The linker takes it in place of GoogleTest's without a word.
std::optional<Failure> second_main_in(const Snapshot& files);

}  // namespace kata
