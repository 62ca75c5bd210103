#include "audit/trials.hpp"

#include <mutex>

#include "audit/fault_switch.hpp"
#include "model/error.hpp"
#include "system/installation.hpp"
#include "system/parallel.hpp"

namespace kata {
namespace {

TestProgram build_what_compiles(FaultSwitch& faults, const TestRunner& runner) {
  while (faults.drop_those_in(runner.build(faults.code()).errors())) {
  }
  return runner.build(faults.code());
}

}  // namespace

Run require_green(const Snapshot& code, const TestRunner& runner) {
  Run run = runner.run(code);
  if (run.is_green()) return run;
  throw Refusal("this needs a green start, and you have " + name_of(run.verdict()) + " (" + summary_of(run) +
                "): run " + kata_command("test") + " and get to green first");
}

std::vector<Trial> try_faults(const SoundCode& sound, const std::vector<Snapshot>& faults,
                              const TestRunner& runner, const OnProgress& on_progress) {
  FaultSwitch together(sound.code, sound.outlines, faults);
  const TestProgram shared = build_what_compiles(together, runner);
  RunOptions options{.left_out = sound.left_out,
                     .variables = {FaultSwitch::choosing_none()},
                     .stops_at_first_failure = true};
  const Run faultless = shared.run(options);
  // A fault that hangs is caught as soon as it has taken several times as long as the sound code.
  options.timeout = std::chrono::milliseconds(250) +
                    5 * (faultless.is_green() ? faultless : runner.run(sound.code, options)).testing_took;

  const auto run_with = [&](std::size_t fault) {
    if (!faultless.is_green() || !together.holds(fault))
      return runner.run(overlaid(sound.code, faults[fault]), options);
    RunOptions chosen = options;
    chosen.variables = {FaultSwitch::choosing(fault)};
    return shared.run(chosen);
  };

  std::vector<Trial> trials(faults.size());
  std::mutex one_at_a_time;
  std::size_t done = 0;
  in_parallel(faults.size(), [&](std::size_t at) {
    const Run run = run_with(at);
    const std::lock_guard guard(one_at_a_time);
    trials[at] = run.is_green() ? Trial::missed : Trial::caught;
    if (run.cause == Cause::compile_error) trials[at] = Trial::does_not_compile;
    if (on_progress) on_progress(++done, faults.size());
  });
  return trials;
}

}  // namespace kata
