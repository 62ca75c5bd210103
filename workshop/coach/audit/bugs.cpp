#include "audit/audit.hpp"

#include <algorithm>
#include <set>

#include "model/error.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

struct PortableTests {
  Snapshot code;  // The reference code, with those of the pair's tests that compile against it.
  Run run;
  std::string first_error;  // Why tests were cut out, if any were.
};

Extent extent_of_line(const std::string& text, int line) {
  std::size_t begin = 0;
  for (; line > 1 && text.find('\n', begin) != std::string::npos; --line) begin = text.find('\n', begin) + 1;
  return {begin, std::min(text.find('\n', begin), text.size()) - begin};
}

// The innermost declaration on the line. A TEST is several that begin together, of which the longest has the
// body.
Extent declaration_on(Extent line, const std::vector<Extent>& declarations) {
  std::optional<Extent> found;
  for (const Extent& each : declarations) {
    if (each.offset >= line.end() || each.end() <= line.offset) continue;
    if (!found || std::pair(each.offset, each.length) > std::pair(found->offset, found->length)) found = each;
  }
  return found.value_or(line);
}

// Blanks, so that every other line and offset stays where it was.
void cut_out(std::string& text, Extent extent) {
  const auto begin = text.begin() + static_cast<std::ptrdiff_t>(extent.offset);
  std::replace_if(
      begin, begin + static_cast<std::ptrdiff_t>(extent.length), [](char letter) { return letter != '\n'; },
      ' ');
}

// For errors that no line explains, such as the linker's.
Snapshot files_that_build_alone(Snapshot tests, const Snapshot& reference, const TestRunner& runner) {
  Paths units = paths_of(tests);
  std::erase_if(units, [&](const auto& path) { return !has_tests(tests.at(path).text); });
  const Snapshot headers = without(tests, units);
  for (const auto& unit : units) {
    const Snapshot alone = overlaid(headers, within(tests, {unit}));
    if (!runner.build(with_tests(reference, alone), {})->errors().empty()) tests.erase(unit);
  }
  return tests;
}

// `own` must compile. Cuts out each test that uses something only the pair's code has, and keeps the rest.
PortableTests port_tests(const Snapshot& own, const Snapshot& reference, const AuditTools& tools) {
  Snapshot tests = within(own, {"tests/"});
  Outlines outlines;
  std::string first_error;
  while (true) {
    const Run run = tools.runner.run(with_tests(reference, tests));
    if (run.cause != Cause::compile_error) return {with_tests(reference, tests), run, first_error};
    if (first_error.empty())
      first_error = trimmed(place_of(run.failures.front()) + " " + run.failures.front().message);

    if (outlines.empty() && tools.reader.can_read_code()) outlines = tools.reader.outlines_of(own, "tests/");
    const Snapshot before = tests;
    for (const auto& error : run.failures) {
      if (!tests.contains(error.file) || !outlines.contains(error.file)) continue;
      std::string& text = tests.at(error.file).text;
      cut_out(text, declaration_on(extent_of_line(text, error.line), outlines.at(error.file).declarations));
    }
    if (tests == before) tests = files_that_build_alone(tests, reference, tools.runner);
    if (tests == before) return {with_tests(reference, tests), run, first_error};
  }
}

// GoogleTest reports under this name a parameterized suite of which only one half is left.
const std::string half_a_suite = "GoogleTestVerification.";

// Sets aside the tests that fail on correct code. One that crashes hides those after it, hence the rounds.
Run without_wrong_tests(const PortableTests& ported, const TestRunner& runner, TestNames& set_aside,
                        std::vector<Failure>& wrong) {
  Run run = ported.run;
  while (!run.failing.empty() && !includes(set_aside, run.failing.front())) {
    for (const auto& failure : run.failures) {
      set_aside.push_back(failure.test);
      if (!failure.test.starts_with(half_a_suite)) wrong.push_back(failure);
    }
    run = runner.run(ported.code, {.left_out = set_aside});
  }
  return run;
}

}  // namespace

std::vector<int> BugReport::untested_steps() const {
  std::set<int> steps;
  for (const Bug& bug : missed + undecided) steps.insert(bug.step);
  for (const Bug& bug : caught) steps.erase(bug.step);
  return {steps.begin(), steps.end()};
}

BugReport hunt_bugs(const Snapshot& code, const TestNames& own_tests, const Exercise& exercise, int steps,
                    const AuditTools& tools) {
  using Result = BugReport::Result;
  std::vector<Bug> bugs = exercise.bugs;
  std::erase_if(bugs, [&](const Bug& bug) { return bug.step > steps; });
  if (bugs.empty()) return {exercise.bugs.empty() ? Result::exercise_has_none : Result::none_so_far};

  const PortableTests ported =
      port_tests(code, overlaid(within(code, {"cmake/"}), exercise.reference()), tools);
  BugReport report{.left_out_because = ported.first_error};
  TestNames set_aside;
  const Run sound = without_wrong_tests(ported, tools.runner, set_aside, report.wrong);
  for (const auto& test : own_tests) {
    if (!includes(sound.tests, test) && !includes(set_aside, test)) report.left_out.push_back(test);
  }
  if (!sound.is_green()) {
    report.result = Result::no_test_fits;
    return report;
  }

  std::vector<Snapshot> faults;
  faults.reserve(bugs.size());
  for (const auto& bug : bugs) faults.push_back(bug.files);
  const Outlines outlines =
      tools.reader.can_read_code() ? tools.reader.outlines_of(ported.code, "src/") : Outlines{};
  const auto trials = try_faults({ported.code, outlines, set_aside}, faults, tools);
  for (std::size_t at = 0; at < bugs.size(); ++at) {
    if (trials[at] == Trial::caught) report.caught.push_back(bugs[at]);
    if (trials[at] == Trial::missed)
      (report.left_out.empty() ? report.missed : report.undecided).push_back(bugs[at]);
  }
  return report;
}

std::vector<int> steps_without_tests(const Snapshot& code, const Exercise& exercise, int steps_done,
                                     const AuditTools& tools) {
  if (steps_done == 0 || exercise.bugs.empty()) return {};
  try {
    return hunt_bugs(code, require_green(code, tools.runner).tests, exercise, steps_done, tools)
        .untested_steps();
  } catch (const Error&) {
    return {};  // It is advice, so it never blocks. `kata bugs` says what the trouble is.
  }
}

}  // namespace kata
