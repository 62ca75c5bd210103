#include "cli/commands.hpp"
#include "cli/workbench.hpp"
#include "views/audit_view.hpp"

namespace kata {
namespace {

std::vector<Comparison> comparisons_at(const Workbench& bench) {
  const auto reader = bench.reader();
  const ProgressLine progress("Reading the code");
  require_green(bench.code, *bench.runner);
  return compare_complexity(bench.code, bench.exercise, *reader);
}

Exit run_complexity(const Output& output) {
  const auto rows = comparisons_at(Workbench());
  if (!output.wants_json) output.tell(Lines{heading_of_comparisons()});
  for (const auto& row : rows) output.report(reply_for(row));
  return Exit::done;
}

}  // namespace

void declare_complexity(Commands& commands) {
  commands.add({"complexity", "Measure each function, the starter's beside today's", {"kata complexity"}},
               run_complexity);
}

}  // namespace kata
