#include "adapters/tools/coverage.hpp"

#include <algorithm>

#include "adapters/os/file_lock.hpp"
#include "adapters/os/installation.hpp"
#include "text/columns.hpp"
#include "text/strings.hpp"

namespace kata {
namespace {

bool is_among(const std::vector<Failure>& lines, const Failure& line) {
  return std::any_of(lines.rbegin(), lines.rend(),
                     [&](const Failure& each) { return each.line == line.line && each.file == line.file; });
}

void count_a_line(const Failure& line, bool has_run, Coverage& coverage) {
  ++coverage.of;
  coverage.hit += has_run ? 1 : 0;
  if (!has_run) coverage.uncovered.push_back(line);
}

void count_a_branch(const Failure& line, bool was_taken, Coverage& coverage) {
  const auto [hit, of] = coverage.branches.value_or(Coverage::Branches{});
  coverage.branches = {hit + (was_taken ? 1 : 0), of + 1};
  if (!was_taken && !is_among(coverage.uncovered, line) && !is_among(coverage.partly_covered, line))
    coverage.partly_covered.push_back(line);
}

}  // namespace

// DA is a line and BRDA a branch. Each has its line first, and how often it ran last. A file's DA come first.
Coverage coverage_in_lcov(const std::string& trace) {
  Coverage coverage;
  std::string file;
  for (const auto& record : lines_of(trace)) {
    const std::string kind = text_before(record, ":");
    if (kind == "SF") file = text_after(record, ":");
    if (kind == "BRF" && !coverage.branches) coverage.branches = Coverage::Branches{};
    if (kind != "DA" && kind != "BRDA") continue;
    const Strings fields = split(text_after(record, ":"), ',');
    const Failure place{.file = file, .line = whole_number(fields.at(0)).value_or(0)};
    if (kind == "DA") count_a_line(place, fields.at(1) != "0", coverage);
    if (kind == "BRDA") count_a_branch(place, !includes({"0", "-"}, fields.back()), coverage);
  }
  return coverage;
}

fs::path coverage_script() { return data_folder() / "workshop/coach/files/workspace/scripts/make.sh"; }

Coverage measure_coverage(const fs::path& workspace, Duration timeout) {
  const FileLock one_at_a_time(workspace / "build/coverage.lock");
  const Outcome outcome = execute(
      {.arguments = {"bash", coverage_script(), "coverage"},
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
