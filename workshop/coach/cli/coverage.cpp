
#include "audit/trials.hpp"
#include "cli/commands.hpp"
#include "cli/open_workspace.hpp"
#include "views/audit_view.hpp"

namespace kata {
namespace {

struct CoverageOptions {
  std::optional<Duration> timeout;
};

constexpr std::chrono::seconds usual_timeout{20};

Coverage coverage_at(const OpenWorkspace& open) {
  const ProgressLine progress("Building and testing with coverage");
  if (open.project().abilities().knows_how_code_is_compiled)
    require_green(open.code(), open.runner(), open.timeout());
  return open.project().coverage_of(open.code(), open.timeout());
}

Exit run_coverage(const CoverageOptions& options, const Output& output) {
  output.report(reply_for(coverage_at(OpenWorkspace({.timeout = options.timeout.value_or(usual_timeout)}))));
  return Exit::done;
}

}  // namespace

void declare_coverage(Commands& commands) {
  auto [parser, options] = commands.add(
      {"coverage", "Show the lines and branches of your code that no test runs", {"kata coverage"}},
      run_coverage);
  declare_timeout(parser, options.timeout, "20");
}

}  // namespace kata
