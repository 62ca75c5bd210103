#include "adapters/build/test_report.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>

namespace kata {
namespace {

constexpr std::string_view record_mark = "\036kata\036";

class ReportReader {
 public:
  explicit ReportReader(const Snapshot& code) : code_(code) {}

  void read_printed(std::string_view text) {
    (is_in_a_test() ? evidence.tests.back().printed : evidence.printed_outside_tests) += text;
  }

  // A record has four parts: what happened, a file, a line, and a text of any length.
  void read_record(std::string_view record) {
    const std::string what = first_line(record);
    const std::string rest = text_after(text_after(record, "\n"), "\n");
    const auto file = own_file(first_line(text_after(record, "\n")), code_);
    const Failure said{"", file.value_or(""), file ? whole_number(first_line(rest)).value_or(0) : 0,
                       trimmed(text_after(rest, "\n"))};
    if (what == "begin") evidence.tests.push_back({{said.message, said.file, said.line}});
    if (what == "failure") fail({"", said.file, said.line, explained(said.message)});
    if (what == "skip" && !is_in_a_test())
      evidence.skip_outside_tests = {"", said.file, said.line,
                                     trimmed("A set-up outside the tests skipped them. " + said.message)};
    if (what == "end" && is_in_a_test()) end_test(said.message);
    if (what != "finished") return;
    evidence.reached_the_end = true;
    evidence.disabled = whole_number(said.message).value_or(0);
  }

  Evidence evidence;

 private:
  bool is_in_a_test() const {
    return !evidence.tests.empty() && evidence.tests.back().state == TestRecord::State::unfinished;
  }

  void fail(Failure failure) {
    if (!is_in_a_test()) {
      failure.message = "Outside any test, in a set-up or tear-down: " + failure.message;
      evidence.failures_outside_tests.push_back(failure);
    } else if (!evidence.tests.back().first_failure) {
      evidence.tests.back().first_failure = failure;
    }
  }

  void end_test(const std::string& result) {
    using State = TestRecord::State;
    const State unless_passed = result == "skipped" ? State::skipped : State::failed;
    evidence.tests.back().state = result == "passed" ? State::passed : unless_passed;
  }

  const Snapshot& code_;
};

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

}  // namespace

// The checks fill what was never set with one byte over and over, which as an int is one of these.
std::string explained(const std::string& message) {
  if (contains_any(message, {"-1094795586", "-10947955", "-10947956", "-14316557", "-14316558", "-168430"}))
    return message + "\nSuch a number comes from a variable or member that was never given a value.";
  return contains(message, "std::bad_alloc") ? message + "\n" + out_of_memory : message;
}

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
  return crash ? crash->printed_before : last_words;
}

Evidence evidence_in(const Outcome& outcome, const Snapshot& code) {
  ReportReader reader(code);
  std::string_view unread = outcome.out;
  for (bool is_record = false; contains(unread, record_mark); is_record = !is_record) {
    const std::string_view part = unread.substr(0, unread.find(record_mark));
    is_record ? reader.read_record(part) : reader.read_printed(part);
    unread.remove_prefix(part.size() + record_mark.size());
  }
  reader.read_printed(add_the_ending(outcome, outcome.err + std::string(unread), code, reader.evidence));
  Evidence evidence = std::move(reader.evidence);
  evidence.printed_outside_tests =
      trimmed(replaced(evidence.printed_outside_tests, "Running main() from gmock_main.cc\n", ""));
  return evidence;
}

std::string filter_for(const std::string& only, const TestNames& left_out) {
  std::string pattern = only;
  // The filter has no way to quote its own signs.
  std::replace_if(
      pattern.begin(), pattern.end(), [](char sign) { return sign == ':' || sign == '-' || sign == '*'; },
      '?');
  return (only.empty() ? "*" : "*" + pattern + "*") + (left_out.empty() ? "" : "-" + joined(left_out, ":"));
}

}  // namespace kata
