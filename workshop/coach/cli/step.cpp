#include <fmt/format.h>

#include "audit/bugs.hpp"
#include "cli/commands.hpp"
#include "cli/workbench.hpp"
#include "views/guidance_view.hpp"

namespace kata {
namespace {

Exit run_step(const Output& output) {
  const Workbench bench;
  const Assessment assessment = bench.assess_now();
  if (!assessment.progress.is_known())
    throw Refusal(
        fmt::format("your code does not compile, so no step can be checked: run {}. The checks need:\n{}",
                    output.kata("test"), bench.exercise.declares));
  const auto untested = steps_without_tests(bench.code, bench.exercise, assessment.progress.done,
                                            {*bench.runner, *bench.reader()});
  output.report(reply_for(assessment, bench.exercise, untested, output.kata));
  return done_if(assessment.progress.preserved);
}

}  // namespace

void declare_step(Commands& commands) {
  commands.add({"step", "Show which steps are done, and what the next one lacks", {"kata step"}}, run_step);
}

}  // namespace kata
