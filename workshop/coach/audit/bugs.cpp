#include "audit/bugs.hpp"

#include "audit/portable_tests.hpp"
#include "model/error.hpp"
#include "system/installation.hpp"
#include "system/syntax.hpp"

namespace kata {
namespace {

// GoogleTest reports under this name a parameterized suite of which only one half is left.
const std::string half_a_suite = "GoogleTestVerification.";

// Sets aside the tests that fail on correct code. One that crashes hides those after it, hence the rounds.
Run without_wrong_tests(const PortableTests& ported, const TestRunner& runner, Words& set_aside,
                        std::vector<Failure>& wrong) {
  Run run = ported.run;
  while (!run.failing_tests().empty() && !includes(set_aside, run.failing_tests().front())) {
    for (const auto& failure : run.failures) {
      set_aside.push_back(failure.test);
      if (!failure.test.starts_with(half_a_suite)) wrong.push_back(failure);
    }
    run = runner.run(ported.code, {.left_out = set_aside});
  }
  return run;
}

}  // namespace

BugReport hunt_bugs(const Snapshot& code, const Run& own, const Exercise& exercise, int steps,
                    const TestRunner& runner, const OnProgress& on_progress) {
  BugReport report;
  std::vector<Bug> bugs = exercise.bugs;
  std::erase_if(bugs, [&](const Bug& bug) { return bug.step > steps; });
  if (bugs.empty()) {
    report.nothing_measured = exercise.bugs.empty()
                                  ? "this exercise has no planted bugs; try " + kata_command("mutate")
                                  : "no bug belongs to the steps done so far; do the next, or add --all";
    return report;
  }

  const PortableTests ported =
      port_tests(code, overlaid(exercise.given, exercise.solution), exercise.packages, runner);
  report.left_out_because = ported.first_error;
  Words set_aside;
  const Run sound = without_wrong_tests(ported, runner, set_aside, report.wrong);
  for (const auto& test : own.tests) {
    if (!includes(sound.tests, test) && !includes(set_aside, test)) report.left_out.push_back(test);
  }
  if (!sound.is_green()) {
    report.nothing_measured =
        "none of your tests runs and passes on the reference solution; test through the README's "
        "declarations";
    return report;
  }

  std::vector<Snapshot> faults;
  faults.reserve(bugs.size());
  for (const auto& bug : bugs) faults.push_back(bug.files);
  const Outlines outlines =
      can_read_syntax() ? outlines_of(ported.code, "src/", exercise.packages) : Outlines{};
  const auto trials = try_faults({ported.code, outlines, set_aside}, faults, runner, on_progress);
  for (std::size_t at = 0; at < bugs.size(); ++at) {
    if (trials[at] == Trial::caught) ++report.caught;
    if (trials[at] == Trial::missed) report.missed.push_back(bugs[at]);
  }
  return report;
}

}  // namespace kata
