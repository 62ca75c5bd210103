#include "adapters/tools/program_end.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>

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
  return crash ? crash->printed_before : last_words;
}

}  // namespace kata
