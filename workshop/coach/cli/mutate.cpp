#include "cli/commands.hpp"
#include "cli/workbench.hpp"
#include "views/audit_view.hpp"

namespace kata {
namespace {

MutantReport mutants_at(const Workbench& bench) {
  const auto reader = bench.reader();
  const ProgressLine progress("Trying mutants");
  return hunt_mutants(bench.code, bench.exercise, {*bench.runner, *reader, progress.counter()});
}

Exit run_mutate(const Output& output) {
  const MutantReport mutants = mutants_at(Workbench());
  output.report(reply_for(mutants));
  return done_if(mutants.missed.empty() && mutants.tried() > 0);
}

}  // namespace

void declare_mutate(Commands& commands) {
  commands.add({"mutate", "Change your code in small ways, and see what your tests miss", {"kata mutate"}},
               run_mutate);
}

}  // namespace kata
