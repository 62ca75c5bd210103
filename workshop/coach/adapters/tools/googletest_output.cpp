#include "adapters/tools/output.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>

#include "model/source/source.hpp"

namespace kata {
namespace {

// GoogleMock says this as the program exits: "tests/a.cpp:3: ERROR: this mock object (used in test A.B) …".
std::optional<Failure> leaked_mock_in(const std::string& printed) {
  for (const auto& line : lines_of(printed)) {
    if (!contains(line, "should be deleted but never is")) continue;
    return Failure{
        text_before(text_after(line, "(used in test "), ")"), text_before(line, ":"),
        whole_number(text_before(text_after(line, ":"), ":")).value_or(0),
        "This mock was never deleted, so its expectations were never checked. Make it a local variable."};
  }
  return std::nullopt;
}

Failure crash_by(int signal, const std::string& printed) {
  if (signal == SIGSEGV)
    return {.message = "Segmentation fault: a bad pointer or index, or endless recursion."};
  if (signal == SIGFPE) return {.message = "Arithmetic fault: a division by zero?"};
  if (signal == SIGILL || signal == SIGTRAP)
    return {.message = "Crashed. Does a function end without its return?"};
  return {.message = signal == SIGABRT ? abort_explained_by(printed)
                                       : std::string("Crashed: ") + strsignal(signal) + "."};
}

Evidence::End end_of(const Outcome& outcome) {
  if (outcome.end == Outcome::End::timed_out) return Evidence::End::out_of_time;
  if (outcome.end == Outcome::End::flooded) return Evidence::End::flooded;
  return outcome.end == Outcome::End::exited ? Evidence::End::exited : Evidence::End::crashed;
}

using State = TestRecord::State;

const std::string start_mark = "[==========] Running ";
const std::string run_mark = "[ RUN      ] ";
const std::string place_mark = "[  PLACE   ] ";
const std::string divider_mark = "[----------]";
const std::string summary_mark = "[==========] ";
const std::string passed_mark = "[       OK ] ";

// "tests/a.cpp:3: Failure"
bool is_heading_of(const std::string& kind, const std::string& line) {
  const std::string place = text_before(line, ": " + kind);
  return line.ends_with(": " + kind) &&
         (place.ends_with("unknown file") || whole_number(place.substr(place.rfind(':') + 1)));
}

class GoogleTestReader {
 public:
  explicit GoogleTestReader(const Snapshot& code) : code_(code) {}

  // A test may have left its own line unfinished, so a mark can stand anywhere in a line.
  void read(const std::string& line) {
    if (has_mark(line, run_mark)) return begin_test(text_after(line, run_mark));
    if (has_mark(line, place_mark)) return place_test(first_place_in(line, code_));
    if (is_in_a_test() && ends_the_test(line)) return;
    if (has_mark(line, divider_mark)) return;
    if (has_mark(line, summary_mark)) return read_summary(line);
    if (is_heading_of("Failure", line)) return begin_failure(first_place_in(line, code_));
    if (is_heading_of("Skipped", line)) return begin_skip(first_place_in(line, code_));
    if (evidence_.reached_the_end && is_part_of_the_summary(line)) return;
    text() += line + "\n";
  }

  Evidence& evidence() { return evidence_; }

 private:
  bool is_in_a_test() const {
    return !evidence_.tests.empty() && evidence_.tests.back().state == State::unfinished;
  }

  std::string& text() {
    if (message_ != nullptr) return *message_;
    return is_in_a_test() ? evidence_.tests.back().printed : evidence_.printed_outside_tests;
  }

  bool has_mark(const std::string& line, const std::string& mark) {
    if (!contains(line, mark)) return false;
    text() += text_before(line, mark);
    message_ = nullptr;
    return true;
  }

  void begin_test(const std::string& name) {
    // A script ran several programs, and one of them stopped halfway.
    if (is_in_a_test()) {
      evidence_.tests.back().state = State::failed;
      evidence_.tests.back().first_failure = {.message = "The program ended inside this test."};
    }
    evidence_.tests.push_back({{name}});
  }

  void place_test(const Failure& place) {
    if (is_in_a_test())
      evidence_.tests.back().where = {evidence_.tests.back().where.test, place.file, place.line};
  }

  bool ends_the_test(const std::string& line) {
    TestRecord& test = evidence_.tests.back();
    if (has_mark(line, passed_mark + test.where.test)) test.state = State::passed;
    if (has_mark(line, "[  FAILED  ] " + test.where.test)) test.state = State::failed;
    if (test.state == State::failed && test.first_failure && contains(line, ", where ")) {
      // The row of a table, or the type. GoogleTest's own printer adds the time.
      const std::string row = text_after(line, ", where ");
      test.first_failure->message =
          trimmed(test.first_failure->message) + "\nwhere " +
          clipped(row.ends_with(" ms)") ? row.substr(0, row.rfind(" (")) : row, 200);
    }
    if (has_mark(line, "[  SKIPPED ] " + test.where.test)) test.state = State::skipped;
    return test.state != State::unfinished;
  }

  void read_summary(const std::string& line) { evidence_.reached_the_end = !contains(line, start_mark); }

  bool is_part_of_the_summary(const std::string& line) {
    if (contains(line, "  YOU HAVE "))
      evidence_.disabled += whole_number(text_before(text_after(line, "YOU HAVE "), " ")).value_or(0);
    return line.empty() || line.starts_with("[  ") || contains_any(line, {" DISABLED TEST", " FAILED TEST"});
  }

  void begin_failure(Failure failure) {
    if (!is_in_a_test()) {
      failure.message = "Outside any test, in a set-up or tear-down: ";
      message_ = &evidence_.failures_outside_tests.emplace_back(failure).message;
      return;
    }
    auto& first = evidence_.tests.back().first_failure;
    if (first) first->in_full += "\n" + place_of(failure) + "\n";
    message_ = first ? &first->in_full : &first.emplace(failure).message;
  }

  void begin_skip(Failure place) {
    place.message = "A set-up outside the tests skipped them. ";
    message_ = is_in_a_test() ? &passed_over_ : &evidence_.skip_outside_tests.emplace(place).message;
  }

  const Snapshot& code_;
  Evidence evidence_;
  std::string* message_ = nullptr;  // While a failure or a skip is being explained.
  std::string passed_over_;
};

// Where the line after the last mark begins. What follows may be the report of a crash.
std::size_t end_of_the_marks_in(const std::string& output) {
  std::size_t end = 0;
  for (const auto& mark : {run_mark, place_mark, divider_mark, summary_mark, passed_mark}) {
    if (const auto at = output.rfind(mark); at != std::string::npos)
      end = std::max(end, std::min(output.find('\n', at), output.size() - 1) + 1);
  }
  return end;
}

// What stays of its warning is the call that nobody expected.
std::string without_googlemocks_boilerplate(const std::string& printed) {
  if (!contains(printed, "GMOCK WARNING:")) return printed;
  Strings lines = lines_of(printed);
  std::erase_if(lines, [](const auto& line) {
    return line.empty() || line == "GMOCK WARNING:" || line.starts_with("NOTE: You can safely ignore");
  });
  return joined(lines, "\n") + "\n";
}

void tidy(Evidence& evidence, const Snapshot& code) {
  for (TestRecord& test : evidence.tests) {
    if (auto& first = test.first_failure) {
      first->message = trimmed(first->message);
      if (!first->in_full.empty()) first->in_full = first->message + first->in_full;
    }
    test.printed = without_googlemocks_boilerplate(test.printed);
    const bool may_be_shown = test.state == State::failed || test.state == State::unfinished;
    if (may_be_shown && test.where.line == 0) test.where = definition_of(test.where.test, code);
  }
  for (Failure& failure : evidence.failures_outside_tests) failure.message = trimmed(failure.message);
  if (auto& skip = evidence.skip_outside_tests) skip->message = trimmed(skip->message);

  Strings own_lines = lines_of(evidence.printed_outside_tests);
  std::erase_if(own_lines, [](const auto& line) {
    return line.starts_with("Running main() from ") || line.starts_with("Note: Google Test filter");
  });
  evidence.printed_outside_tests = trimmed(joined(own_lines, "\n"));
}

}  // namespace

std::string add_the_ending(const Outcome& outcome, const std::string& last_words, const Snapshot& code,
                           Evidence& evidence) {
  evidence.end = end_of(outcome);
  evidence.exit_code = outcome.code;
  if (outcome.succeeded()) return last_words;
  const auto crash = crash_in(last_words, code);
  if (outcome.end == Outcome::End::signalled) evidence.crash = crash_by(outcome.code, last_words);
  if (crash) evidence.crash = crash->failure;
  if (const auto leaked_mock = leaked_mock_in(last_words)) {
    evidence.failures_outside_tests.push_back(*leaked_mock);
    return "";
  }
  if (const auto leak = leak_in(last_words, code)) {
    // A test that fails often leaves before it has tidied up.
    const auto has_failed = [](const TestRecord& test) { return test.state == State::failed; };
    if (std::ranges::none_of(evidence.tests, has_failed)) evidence.failures_outside_tests.push_back(*leak);
    return text_before(last_words, std::string(65, '='));
  }
  return crash ? crash->printed_before : last_words;
}

Evidence evidence_in_googletest_output(const Outcome& outcome, const Snapshot& code) {
  GoogleTestReader reader(code);
  const std::size_t end = end_of_the_marks_in(outcome.out);
  for (const auto& line : lines_of(outcome.out.substr(0, end))) reader.read(line);
  const std::string last_words =
      add_the_ending(outcome, outcome.out.substr(end) + outcome.err, code, reader.evidence());
  for (const auto& line : lines_of(last_words)) reader.read(line);
  tidy(reader.evidence(), code);
  return std::move(reader.evidence());
}

bool is_googletest_output(const std::string& output) { return contains(output, start_mark); }

std::string filter_for(const std::string& only, const TestNames& left_out, const TestNames& chosen) {
  if (!chosen.empty()) return joined(chosen, ":");
  std::string pattern = only;
  // The filter has no way to quote its own signs.
  std::ranges::replace_if(
      pattern, [](char sign) { return sign == ':' || sign == '-' || sign == '*'; }, '?');
  return (only.empty() ? "*" : "*" + pattern + "*") + (left_out.empty() ? "" : "-" + joined(left_out, ":"));
}

}  // namespace kata
