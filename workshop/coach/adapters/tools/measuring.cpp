#include "adapters/tools/measuring.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "adapters/os/machine.hpp"
#include "adapters/os/waiting.hpp"
#include "model/parallel.hpp"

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

Outline outline_in(const std::string& report) {
  Outline outline;
  // libclang meets an initializer list in both its written and its rewritten form.
  std::set<std::string> seen;
  for (const auto& line : lines_of(report)) {
    if (!seen.insert(line).second) continue;
    const Strings fields = split(line + '\t', '\t');
    const auto number = [&](int at) { return whole_number(fields.at(at)).value(); };
    const auto extent = [&] {
      return Extent{static_cast<std::size_t>(number(1)), static_cast<std::size_t>(number(2))};
    };
    if (fields[0] == "function")
      outline.functions.push_back({fields.at(1), number(2), number(3), number(4), number(5)});
    if (fields[0] == "mutant") outline.mutations.push_back({extent(), fields.at(3)});
    if (fields[0] == "probe") outline.probes.push_back({extent(), fields.at(3)});
    if (fields[0] == "macro") outline.lines_with_macros.push_back(number(1));
    if (fields[0] == "declaration") outline.declarations.push_back(extent());
    if (fields[0] == "body") outline.bodies.push_back(extent());
  }
  return outline;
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

fs::path syntax_program() { return this_program().parent_path().parent_path() / "libexec/kata-syntax"; }

Arguments headers_of_the_compiler(const std::string& compiler) {
  const Outcome said =
      execute({.arguments = {compiler, "-E", "-v", "-x", "c++", "/dev/null"}, .set = {"LC_ALL=C"}});
  Arguments flags = {"-nostdinc"};
  for (const auto& folder :
       lines_of(text_before(text_after(said.err, "<...> search starts here:\n"), "End of search")))
    flags += Arguments{"-isystem", trimmed(folder)};
  return flags;
}

Outlines outline_each(const std::map<std::string, Arguments>& files, const fs::path& folder) {
  if (!exists(syntax_program()))
    throw Error("this needs libclang, which was absent when kata was built: run " + setup_command() +
                " --llvm, and then make");
  Outlines outlines;
  Paths paths;
  for (const auto& [path, flags] : files) outlines[paths.emplace_back(path)] = {};
  in_parallel(paths.size(), [&](std::size_t at) {
    const Outcome outcome = execute(
        {.arguments = Arguments{syntax_program(), paths[at]} + files.at(paths[at]), .folder = folder});
    if (!outcome.succeeded())
      throw Error(fmt::format("libclang cannot read {}: {}\nCheck the set-up with {} doctor", paths[at],
                              trimmed(outcome.err), the_coach));
    outlines.at(paths[at]) = outline_in(outcome.out);
  });
  return outlines;
}

}  // namespace kata
