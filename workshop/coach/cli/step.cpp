#include <fmt/format.h>

#include "audit/bugs.hpp"
#include "cli/commands.hpp"
#include "cli/open_workspace.hpp"
#include "views/guidance_view.hpp"

namespace kata {
namespace {

Exit run_step(const Output& output) {
  const OpenWorkspace open;
  const Assessment assessment = open.assess_now();
  if (!assessment.progress.is_known())
    throw Refusal(
        fmt::format("your code does not compile, so no step can be checked: run {}. The checks need:\n{}",
                    output.kata("test"), open.exercise().declares));
  const auto untested = steps_without_tests(open.code(), open.exercise(), assessment.progress.done,
                                            {open.runner(), open.project().reader()});
  output.report(reply_for(assessment, open.exercise(), untested, output.kata));
  return done_if(assessment.progress.preserved);
}

}  // namespace

void declare_step(Commands& commands) {
  commands.add({"step", "Show which steps are done, and what the next one lacks", {"kata step"}}, run_step);
}

}  // namespace kata
