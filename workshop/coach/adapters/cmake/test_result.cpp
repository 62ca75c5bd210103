#include "adapters/cmake/cmake_project.hpp"

#include "adapters/tools/output.hpp"

namespace kata {
namespace {

// "    Start  2: Shop.Sells"
std::optional<int> test_started_by(const std::string& line) {
  if (!trimmed(line).starts_with("Start ")) return std::nullopt;
  return whole_number(trimmed(text_before(text_after(line, "Start "), ":")));
}

// "2/3 Test #2: Shop.Sells .....***Failed    0.01 sec"
bool is_a_result(const std::string& line) { return contains(text_before(on_one_line(line), ":"), " Test #"); }

void read_result(const std::string& line, CTestResult& test) {
  using State = CTestResult::State;
  const auto stars = line.rfind("***");
  const std::string words = stars == std::string::npos ? "" : line.substr(stars + 3);
  test.words =
      on_one_line(words.ends_with(" sec") ? words.substr(0, words.rfind(' ', words.size() - 5)) : words);

  test.state = words.empty() || contains(words, "   Passed") ? State::passed : State::failed;
  if (words.starts_with("Exception")) test.state = State::crashed;
  if (words.starts_with("Timeout")) test.state = State::timed_out;
  if (words.starts_with("Skipped") || words.starts_with("Not Run (Disabled)")) test.state = State::skipped;
}

using Result = CTestResult::State;

Outcome outcome_of(const CTestResult& result) {
  if (result.state == Result::timed_out) return {Outcome::End::timed_out, 0, result.output};
  if (result.state == Result::unfinished) return {Outcome::End::flooded, 0, result.output};
  const bool is_a_failure = result.state == Result::failed || result.state == Result::crashed;
  return {Outcome::End::exited, is_a_failure ? 1 : 0, result.output};
}

bool has_an_option(const Arguments& arguments, const Strings& beginnings) {
  return std::ranges::any_of(arguments, [&](const std::string& argument) {
    return std::ranges::any_of(beginnings,
                               [&](const auto& beginning) { return argument.starts_with(beginning); });
  });
}

Evidence as_one_test(const TestCommand& command, const Snapshot& code) {
  using State = TestRecord::State;
  const auto& [number, result, words, output, name] = command.result;
  TestRecord test{{command.test.name}, result == Result::passed ? State::passed : State::unfinished};
  if (result == Result::skipped) test.state = State::skipped;
  if (result != Result::failed || crash_in(output, code)) {
    test.printed = output;
    return {.tests = {test}, .reached_the_end = test.state != State::unfinished};
  }
  test.state = State::failed;
  test.first_failure = first_place_in(output, code);
  test.first_failure->message = trimmed((words == "Failed" ? "" : words + "\n") + output);
  return {.tests = {test}, .reached_the_end = true};
}

// Nothing when no framework has anything to say, as when it was told to report elsewhere.
std::optional<Evidence> evidence_of_a_framework(const TestCommand& command, const Snapshot& code) {
  const std::string& output = command.result.output;
  if (command.framework == Framework::googletest) {
    if (has_an_option(command.arguments, {"--gtest_output", "--gtest_list_tests", "--help"}))
      return std::nullopt;
    return junit_report_in(command.googletest_report(), code).evidence;
  }

  const bool is_doctest = contains(output, "[doctest] ");
  Summary summary =
      is_doctest ? summary_in_doctest_output(output, code) : summary_in_catch2_output(output, code);
  const bool reports_elsewhere = has_an_option(command.arguments, {"-r", "--reporter", "-o", "--out", "-m",
                                                                   "--minimal", "-q", "--quiet"}) ||
                                 contains(output, "<?xml");
  if (!summary.reached_the_end && !is_doctest && (command.framework == Framework::none || reports_elsewhere))
    return std::nullopt;

  // doctest calls the tests skipped that a filter leaves to another command.
  if (is_doctest && !command.arguments.empty()) summary.skipped = 0;
  Evidence evidence =
      evidence_in(summary, summary.passed > 0 ? command.tests_chosen() : TestNames{}, command.test.name);
  evidence.printed_outside_tests = summary.failures.empty() ? output : "";
  return evidence;
}

Evidence evidence_of(const TestCommand& command, const Snapshot& code) {
  const CTestResult& result = command.result;
  const Outcome outcome = outcome_of(result);
  const bool is_as_ctest_wants = command.test.is_meant_to_fail && result.state == Result::passed;
  if (!is_as_ctest_wants && is_googletest_output(result.output))
    return evidence_in_googletest_output(outcome, code);

  const bool is_only_ctests =
      is_as_ctest_wants || result.state == Result::skipped || result.words.starts_with("Not Run");
  const auto of_a_framework = is_only_ctests ? std::nullopt : evidence_of_a_framework(command, code);
  Evidence evidence = of_a_framework ? *of_a_framework : as_one_test(command, code);
  add_the_ending(outcome, result.output, code, evidence);

  // Our checks end a program with an exit code, which CTest may have been told to accept.
  if (const auto crash =
          of_a_framework && outcome.succeeded() ? std::nullopt : crash_in(result.output, code)) {
    evidence.crash = crash->failure;
    if (!of_a_framework)
      evidence.tests = {{{command.test.name}, TestRecord::State::unfinished, {}, crash->printed_before}};
  }
  return evidence;
}

}  // namespace

std::vector<CTestResult> results_in_ctest_output(const std::string& output) {
  std::vector<CTestResult> tests;
  for (const auto& line : lines_of(output)) {
    if (const auto number = test_started_by(line)) {
      // A preset may have a test repeated, and then its last result counts.
      if (!tests.empty() && tests.back().number == *number) tests.pop_back();
      tests.push_back({.number = *number, .name = text_after(line, ": ")});
    }
    if (tests.empty() || tests.back().state != CTestResult::State::unfinished) continue;

    CTestResult& test = tests.back();
    const std::string prefix = std::to_string(test.number) + ": ";
    if (line.starts_with(prefix + "Test timeout computed to be")) {
      test.output.clear();  // Up to here, CTest has been saying how it starts the test.
    } else if (line.starts_with(prefix)) {
      test.output += line.substr(prefix.size()) + "\n";
    } else if (is_a_result(line)) {
      read_result(line, test);
    }
  }
  return tests;
}

Run run_of(const TestCommand& command, const Snapshot& code) {
  const CTestResult& result = command.result;
  Evidence evidence = evidence_of(command, code);
  if (result.state == Result::crashed && !evidence.crash)
    evidence.crash = {.message = "Crashed. " + result.words};

  // The framework has seen nothing wrong, so the reason is CTest's, or that of a script around the program.
  evidence.exit_code = 0;
  if (result.state == Result::failed && judge(evidence).verdict() != Verdict::red)
    evidence.failures_outside_tests.push_back(
        {command.test.name, "", 0, "CTest says: " + result.words + "\n" + result.output});
  Run run = judge(evidence);
  if (result.state != Result::skipped || !run.is_green()) return run;
  return {.cause = Cause::no_tests, .skipped = run.passed + run.skipped, .printed = run.printed};
}

}  // namespace kata
