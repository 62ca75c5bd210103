#include "cli/commands.hpp"
#include "cli/open_workspace.hpp"
#include "views/audit_view.hpp"

namespace kata {
namespace {

std::vector<Comparison> comparisons_at(const OpenWorkspace& open) {
  const CodeReader& reader = open.project().reader();
  const ProgressLine progress("Reading the code");
  require_green(open.code(), open.runner());
  return compare_complexity(open.code(), open.exercise(), reader);
}

Exit run_complexity(const Output& output) {
  const auto rows = comparisons_at(OpenWorkspace());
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
