#include "audit/audit.hpp"

#include <algorithm>

namespace kata {
namespace {

std::vector<Mutant> mutants_of(const Snapshot& code, const Outlines& outlines) {
  std::vector<Mutant> mutants;
  for (const auto& [file, outline] : outlines) {
    auto mutations = outline.mutations;
    std::ranges::stable_sort(mutations,
                             [](const auto& one, const auto& other) { return one.extent < other.extent; });
    for (const auto& mutation : mutations) {
      Mutant& mutant = mutants.emplace_back(mutant_of(file, code.at(file).text, mutation));
      mutant.offset = mutation.extent.offset;
      for (const Function& function : outline.functions) {
        if (function.line <= mutant.line && mutant.line < function.line + function.lines)
          mutant.function = function.name;
      }
    }
  }
  return mutants;
}

// Stops the program at each mutant's statement. If the tests stay green even so, they never get there.
void find_those_that_never_run(std::vector<Mutant>& missed, const SoundCode& sound, const AuditTools& tools) {
  std::vector<Snapshot> probes;
  std::map<Mutant*, std::size_t> probe_of;
  for (Mutant& mutant : missed) {
    const Mutation* innermost = nullptr;
    for (const Mutation& each : sound.outlines.at(mutant.file).probes) {
      const bool holds_it = each.extent.offset <= mutant.offset && mutant.offset < each.extent.end();
      if (holds_it && (innermost == nullptr || each.extent.length < innermost->extent.length))
        innermost = &each;
    }
    if (innermost == nullptr) continue;
    const Snapshot probe = {{mutant.file,
                             {std::string(sound.code.at(mutant.file).text)
                                  .insert(innermost->extent.offset, innermost->replacement)}}};
    if (probes.empty() || probes.back() != probe) probes.push_back(probe);
    probe_of[&mutant] = probes.size() - 1;
  }
  if (probes.empty()) return;
  const auto trials = try_faults(sound, probes, tools);
  for (const auto& [mutant, probe] : probe_of) mutant->never_runs = trials[probe] == Trial::missed;
}

}  // namespace

Mutant mutant_of(const std::string& file, const std::string& text, const Mutation& mutation) {
  const auto [offset, length] = mutation.extent;
  const int line = 1 + static_cast<int>(std::count(text.data(), text.data() + offset, '\n'));
  const std::string mutated = std::string(text).replace(offset, length, mutation.replacement);
  return {file, line, trimmed(line_at(text, line)), trimmed(line_at(mutated, line)), mutated};
}

MutantReport hunt_mutants(const Snapshot& code, const Exercise& exercise, const AuditTools& tools) {
  require_green(code, tools.runner, tools.timeout);
  const Outlines outlines = tools.reader.outlines_of(code, "src/");
  std::vector<Mutant> mutants = mutants_of(code, outlines);
  std::vector<Snapshot> faults;
  faults.reserve(mutants.size());
  for (const auto& mutant : mutants) faults.push_back({{mutant.file, {mutant.text}}});
  const auto trials = try_faults({code, outlines}, faults, tools);

  MutantReport report;
  for (std::size_t at = 0; at < mutants.size(); ++at) {
    Mutant& mutant = mutants[at];
    if (trials[at] == Trial::caught) ++report.caught;
    if (trials[at] != Trial::missed) continue;
    for (const auto& known : exercise.equivalents) {
      if (known.was == mutant.was && known.now == mutant.now) mutant.reason = known.reason;
    }
    (mutant.reason.empty() ? report.missed : report.equivalent).push_back(mutant);
  }
  find_those_that_never_run(report.missed, {code, outlines}, tools);
  for (const auto& [file, outline] : outlines) {
    for (const int line : outline.lines_with_macros)
      report.places_with_macros.push_back(place_of({.file = file, .line = line}));
  }
  return report;
}

std::vector<Comparison> compare_complexity(const Snapshot& code, const Exercise& exercise,
                                           const CodeReader& reader) {
  std::vector<Comparison> rows;
  for (const auto& [file, outline] : reader.outlines_of(code, "src/")) {
    for (const auto& function : outline.functions)
      rows.push_back({.name = function.name, .file = file, .today = function});
  }
  for (const auto& [file, outline] : reader.outlines_of(exercise.first_code(), "src/")) {
    for (const auto& function : outline.functions) {
      // Overloads share a name, and are paired in the order in which they are written.
      const auto row = std::ranges::find_if(
          rows, [&](const auto& each) { return each.name == function.name && !each.starter; });
      (row != rows.end() ? *row : rows.emplace_back(Comparison{function.name, file})).starter = function;
    }
  }
  return rows;
}

}  // namespace kata
