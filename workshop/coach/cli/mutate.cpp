#include "cli/commands.hpp"
#include "cli/open_workspace.hpp"
#include "views/audit_view.hpp"

namespace kata {
namespace {

struct MutateOptions {
  std::optional<Duration> timeout;
};

MutantReport mutants_at(const OpenWorkspace& open) {
  const CodeReader& reader = open.project().reader();
  const ProgressLine progress("Trying mutants");
  return hunt_mutants(open.code(), open.exercise(),
                      {open.runner(), reader, progress.counter(), open.timeout()});
}

Exit run_mutate(const MutateOptions& options, const Output& output) {
  const MutantReport mutants =
      mutants_at(OpenWorkspace({.timeout = options.timeout.value_or(RunOptions().timeout)}));
  output.report(reply_for(mutants));
  return done_if(mutants.missed.empty() && mutants.tried() > 0);
}

}  // namespace

void declare_mutate(Commands& commands) {
  auto [parser, options] = commands.add(
      {"mutate", "Change your code in small ways, and see what your tests miss", {"kata mutate"}},
      run_mutate);
  declare_timeout(parser, options.timeout, "5");
}

}  // namespace kata
