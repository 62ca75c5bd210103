#include "adapters/build/coverage.hpp"
#include "cli/commands.hpp"
#include "cli/desk.hpp"
#include "views/audit_view.hpp"

namespace kata {
namespace {

Coverage coverage_at(const Workbench& bench) {
  const ProgressLine progress("Building and testing with coverage");
  require_green(bench.code, bench.runner);
  return measure_coverage(bench.desk.root());
}

Exit run_coverage(const Output& output) {
  output.report(reply_for(coverage_at(Workbench())));
  return Exit::done;
}

}  // namespace

void declare_coverage(Commands& commands) {
  commands.add({"coverage", "Show the lines of src/ that no test runs", {"kata coverage"}}, run_coverage);
}

}  // namespace kata
