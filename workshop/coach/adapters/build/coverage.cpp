#include "adapters/build/coverage.hpp"

#include "adapters/os/file_lock.hpp"
#include "adapters/os/process.hpp"
#include "text/columns.hpp"

namespace kata {

Coverage measure_coverage(const fs::path& workspace) {
  const FileLock one_at_a_time(workspace / "build/coverage.lock");
  const Outcome outcome = execute({.arguments = {"bash", "scripts/coverage.sh"},
                                   .folder = workspace,
                                   .timeout = std::chrono::minutes(10)});
  return coverage_from(outcome, workspace / "build/coverage", workspace);
}

Coverage coverage_from(const Outcome& outcome, const fs::path& folder, const fs::path& root) {
  if (outcome.end == Outcome::End::exited && outcome.code == 1) throw Refusal(trimmed(outcome.err));
  if (!outcome.succeeded())
    throw Error(clipped(trimmed(outcome.err), 2000) +
                "\nCheck that lcov is installed, and belongs to this compiler");

  Coverage coverage{
      .html = folder / "html/index.html", .lcov = folder / "lcov.info", .printed = trimmed(outcome.out)};
  fs::path file;
  for (const auto& record : lines_of(read_text(coverage.lcov).value_or(""))) {
    if (record.starts_with("SF:")) file = record.substr(3);
    if (!record.starts_with("DA:")) continue;
    const Pieces fields = split(record.substr(3), ',');  // The line, and how often it ran.
    const int line = whole_number(fields.at(0)).value_or(0);
    ++coverage.of;
    if (fields.at(1) != "0") {
      ++coverage.hit;
      continue;
    }
    coverage.uncovered.push_back({.file = relative(file, root),
                                  .line = line,
                                  .message = trimmed(line_at(read_text(file).value_or(""), line))});
  }
  return coverage;
}

}  // namespace kata
