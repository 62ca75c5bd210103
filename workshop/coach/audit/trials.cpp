#include "audit/trials.hpp"

#include <mutex>

#include "model/error.hpp"
#include "system/installation.hpp"
#include "system/parallel.hpp"

namespace kata {

Run require_green(const Snapshot& code, const TestRunner& runner) {
  Run run = runner.run(code);
  if (run.is_green()) return run;
  throw Refusal("this needs a green start, and you have " + name_of(run.verdict()) + " (" + summary_of(run) +
                "): run " + kata_command("test") + " and get to green first");
}

std::vector<Trial> try_faults(const Snapshot& code, const std::vector<Snapshot>& faults,
                              const Words& left_out, const TestRunner& runner,
                              const OnProgress& on_progress) {
  RunOptions options{.left_out = left_out, .stops_at_first_failure = true};
  // A fault that hangs is caught as soon as it has taken several times as long as the sound code.
  options.timeout = std::chrono::milliseconds(250) + 5 * runner.run(code, options).testing_took;

  std::vector<Trial> trials(faults.size());
  std::mutex one_at_a_time;
  std::size_t done = 0;
  in_parallel(faults.size(), [&](std::size_t at) {
    const Run run = runner.run(overlaid(code, faults[at]), options);
    const std::lock_guard guard(one_at_a_time);
    trials[at] = run.is_green() ? Trial::missed : Trial::caught;
    if (run.cause == Cause::compile_error) trials[at] = Trial::does_not_compile;
    if (on_progress) on_progress(++done, faults.size());
  });
  return trials;
}

}  // namespace kata
