#include "system/googletest.hpp"

#include <fmt/core.h>

#include <csignal>
#include <cstring>

#include "model/json.hpp"

namespace kata {
namespace {

const std::string test_begins = "[ RUN      ] ";
const std::string test_passes = "[       OK ] ";

// GoogleTest's text begins with "file:line", or "unknown file" for an exception.
Failure failure_of(const std::string& name, const Json& test) {
  const std::string text = test.at("failures").at(0).at("failure");
  const std::string place = first_line(text);
  Failure failure{.test = name,
                  .file = test.value("file", ""),
                  .line = test.value("line", 0),
                  .message = clipped(trimmed(text.substr(place.size())), 4000)};
  const auto line = whole_number(place.substr(place.rfind(':') + 1));
  if (line && !place.starts_with('/')) {
    failure.file = place.substr(0, place.rfind(':'));
    failure.line = *line;
  }
  if (contains(failure.message, "std::bad_alloc"))
    failure.message += "\nThe test ran out of memory: tests get 1 GiB.";
  return failure;
}

Run run_reported_in(const Json& report) {
  Run run;
  for (const Json& suite : report.at("testsuites")) {
    for (const Json& test : suite.at("testsuite")) {
      const std::string name = suite.value("name", "") + "." + test.value("name", "");
      if (test.contains("failures")) {
        run.failures.push_back(failure_of(name, test));
        ++run.failed;
      } else if (test.value("result", "") == "COMPLETED") {
        ++run.passed;
      } else {
        ++run.skipped;
        continue;
      }
      run.tests.push_back(name);
    }
  }
  run.cause = run.passed > 0 ? Cause::passed : Cause::no_tests;
  if (run.failed > 0) run.cause = Cause::failed;
  return run;
}

std::string printed_by(const std::string& test, const std::string& output) {
  const std::string heading = test_begins + test + "\n";
  const auto begin = output.find(heading);
  if (begin == std::string::npos) return "";
  Words printed;
  for (const auto& line : lines_of(output.substr(begin + heading.size(), 2000))) {
    if (line.ends_with(": Failure")) break;
    printed.push_back(line);
  }
  return trimmed(joined(printed, "\n"));
}

// The test that began and did not end, placed at its TEST line.
Failure unfinished_test(const std::string& output, const Snapshot& code) {
  const auto begin = output.rfind(test_begins);
  if (begin == std::string::npos) return {};
  const std::string test = first_line(std::string_view(output).substr(begin + test_begins.size()));
  for (const auto& ending : Words{test_passes, "[  FAILED  ] ", "[  SKIPPED ] "}) {
    if (output.find(ending + test, begin) != std::string::npos) return {};
  }
  const std::string name = test.substr(test.find('.') + 1);
  for (const auto& [path, file] : code) {
    const Words lines = lines_of(replaced(file.text, " ", ""));
    for (int at = 0; at < std::ssize(lines); ++at) {
      if (contains(lines[at], "TEST") && contains(lines[at], "," + name.substr(0, name.find('/')) + ")")) {
        return {.test = test, .file = path, .line = at + 1};
      }
    }
  }
  return {.test = test};
}

std::string how_it_ended(const Outcome& outcome) {
  if (outcome.end == Outcome::End::timed_out) return "Stopped at the time limit. Is there an endless loop?";
  if (outcome.end == Outcome::End::flooded) return "Stopped for printing too much. Is there an endless loop?";
  if (outcome.end == Outcome::End::exited) {
    return fmt::format("The program exited with code {} and no passing report. Does something call exit()?",
                       outcome.code);
  }
  if (contains(outcome.err, "__n < this->size()")) return "An index is past the end of a vector or array.";
  if (outcome.code == SIGSEGV) return "Segmentation fault: a bad pointer or index, or endless recursion.";
  if (outcome.code == SIGFPE) return "Arithmetic fault: a division by zero?";
  if (outcome.code == SIGILL || outcome.code == SIGTRAP)
    return "Crashed. Does a function end without its return?";
  return fmt::format("Crashed: {}.", strsignal(outcome.code));
}

Run run_that_broke(const Outcome& outcome, const Snapshot& code) {
  const bool was_stopped = outcome.end == Outcome::End::timed_out || outcome.end == Outcome::End::flooded;
  Run run{.cause = was_stopped ? Cause::timeout : Cause::crashed, .failed = 1};
  for (auto at = outcome.out.find(test_passes); at != std::string::npos;
       at = outcome.out.find(test_passes, at + 1)) {
    ++run.passed;
  }
  run.failures = {unfinished_test(outcome.out, code)};
  run.failures.front().message = trimmed(how_it_ended(outcome) + "\n" + clipped(outcome.err, 400));
  return run;
}

}  // namespace

Run judge(const Outcome& outcome, const std::optional<std::string>& report, const Snapshot& code) {
  // A test may put any bytes in a message, and GoogleTest copies them into its report.
  const std::string as_utf8 = Json::parse(text_of(report.value_or("")));
  const Json json = Json::parse(as_utf8, nullptr, false);
  // GoogleTest exits 0 when a test calls exit(0), so only a finished report counts.
  const bool finished = outcome.end == Outcome::End::exited && json.contains("testsuites");
  Run run = finished ? run_reported_in(json) : Run{};
  if (!finished || (outcome.code != 0 && run.failed == 0)) run = run_that_broke(outcome, code);
  if (!run.failures.empty()) run.printed = printed_by(run.failures.front().test, outcome.out);
  return run;
}

}  // namespace kata
