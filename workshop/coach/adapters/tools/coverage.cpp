#include "adapters/tools/coverage.hpp"

#include "adapters/os/file_lock.hpp"
#include "adapters/os/process.hpp"
#include "formats/lcov.hpp"
#include "text/columns.hpp"

namespace kata {

Coverage measure_coverage(const fs::path& workspace, Duration timeout) {
  const FileLock one_at_a_time(workspace / "build/coverage.lock");
  const Outcome outcome = execute(
      {.arguments = {"bash", "scripts/coverage.sh"},
       .folder = workspace,
       .set = {"TEST_SECONDS=" + std::to_string(std::chrono::ceil<std::chrono::seconds>(timeout).count())},
       .timeout = std::chrono::minutes(10) + timeout});
  return coverage_from(outcome, workspace / "build/coverage", workspace);
}

Coverage coverage_from(const Outcome& outcome, const fs::path& folder, const fs::path& root) {
  if (outcome.end == Outcome::End::exited && outcome.code == 1) throw Refusal(trimmed(outcome.err));
  if (!outcome.succeeded())
    throw Error(clipped(trimmed(outcome.err), 2000) +
                "\nCheck that lcov is installed, and belongs to this compiler");

  Coverage coverage = coverage_in_lcov(read_text(folder / "lcov.info").value_or(""));
  coverage.html = folder / "html/index.html";
  coverage.lcov = folder / "lcov.info";
  coverage.printed = trimmed(outcome.out);
  for (auto* lines : {&coverage.uncovered, &coverage.partly_covered}) {
    for (Failure& line : *lines) {
      line.message = trimmed(line_at(read_text(line.file).value_or(""), line.line));
      line.file = fs::relative(line.file, root);
    }
  }
  return coverage;
}

}  // namespace kata
