#include "adapters/tools/measuring.hpp"
#include "adapters/cmake/cmake_project.hpp"
#include "formats/workspace_format.hpp"
#include "model/files/snapshot.hpp"

namespace kata {
namespace {

// The production code in C and C++ of the chosen targets.
Paths files_to_measure(const CMakeBuild& build) {
  Paths files = paths_of(layout_of(build.code()).production_code(build.code()));
  const Paths compiled = build.choice().targets.empty() ? files : build.files_compiled();
  std::erase_if(files,
                [&](const auto& path) { return !is_c_or_cpp_file(path) || !includes(compiled, path); });
  return files;
}

// Those of a command that decide what the code means. libclang may not know the others.
Arguments language_flags_in(const Arguments& command) {
  const bool is_c = std::ranges::any_of(command, [](const auto& word) { return word.ends_with(".c"); });
  Arguments flags = is_c ? Arguments{"-x", "c"} : Arguments{"-x", "c++", "-std=gnu++17"};
  for (std::size_t at = 1; at + 1 < command.size(); ++at) {
    const std::string& flag = command[at];
    if (flag == "-isystem") flags += Arguments{flag, command[at + 1]};
    if (flag.starts_with("-I") || flag.starts_with("-D") || flag.starts_with("-std="))
      flags.push_back(replaced(flag, "++23", "++2b"));
  }
  return flags;
}

// What a build has counted, and the files that are to be measured.
struct Counts {
  std::string text{};
  Paths files{};
};

void add_the_counts_of(const CMakeBuild& build, Counts& counts) {
  counts.files = files_to_measure(build);
  if (counts.files.empty())
    throw Refusal(
        "nothing measured: every C and C++ file here holds tests. Move the code that they test to a file of "
        "its own");
  const Outcome outcome = execute({.arguments = {"bash", coverage_script(), "counts", build.folder()},
                                   .folder = build.mirror().root(),
                                   .timeout = std::chrono::minutes(10)});
  if (outcome.succeeded() && !contains(counts.text, first_line(outcome.out))) counts.text += outcome.out;
}

Coverage coverage_in(const Counts& counts, const CMakeBuild& build) {
  const Mirror& mirror = build.mirror();
  const fs::path folder = build.notes() / "coverage";
  write_file(folder / "counts", {counts.text});
  Coverage coverage = coverage_from(
      execute({.arguments = Arguments{"bash", coverage_script(), "report", folder} + counts.files,
               .folder = mirror.root(),
               .timeout = std::chrono::minutes(10)}),
      folder, mirror.root());
  write_file(coverage.lcov, {replaced(read_text(coverage.lcov).value_or(""), mirror.root().string(),
                                      mirror.original().string())});
  return coverage;
}

}  // namespace

Outlines outlines_of_the_production_code(const CMakeBuild::Setup& setup, const Snapshot& code) {
  CMakeBuild build(setup, code);
  build.make({});
  const CompileCommands commands = build.compile_commands();
  if (commands.empty()) return {};

  // A header has no command, so it is read with the flags of all, and as C only if all are C.
  const bool is_all_c =
      std::ranges::all_of(commands, [](const auto& each) { return each.first.ends_with(".c"); });
  Arguments for_headers;
  for (const auto& [file, command] : commands) {
    if (file.ends_with(".c") == is_all_c) for_headers += language_flags_in(command);
  }
  const Arguments cpp_headers =
      is_all_c ? Arguments{} : headers_of_the_compiler(commands.begin()->second.front());

  std::map<std::string, Arguments> files;
  for (const auto& [path, file] : within(code, files_to_measure(build))) {
    const auto command = commands.find(build.mirror().root() / path);
    if (ending_of(path).starts_with(".h")) files[path] = for_headers + cpp_headers;
    if (command != commands.end() && !contains_any(file.text, {"int main(", "int main ("}))
      files[path] = language_flags_in(command->second) + (path.ends_with(".c") ? Arguments{} : cpp_headers);
  }
  return outline_each(files, build.mirror().root());
}

Coverage coverage_of_the_production_code(const CMakeBuild::Setup& setup, const Snapshot& code,
                                         const Snapshot& starter, Duration timeout) {
  Run run;
  Counts counts;
  // Not every project that one compiler builds does the other build too.
  for (const auto purpose : {CMakeBuild::Purpose::branch_coverage, CMakeBuild::Purpose::line_coverage}) {
    CMakeBuild build(setup, code, purpose);
    const auto built = build.make({});
    // A test that the build itself ran has counted already.
    for (const auto& path : paths_below(build.folder())) {
      if (path.ends_with(".gcda") || path.ends_with(".profraw")) remove(build.folder() / path);
    }
    run = run_tests_of(build, built, starter, {.timeout = timeout});
    if (run.is_green()) add_the_counts_of(build, counts);
    if (purpose == CMakeBuild::Purpose::line_coverage && !counts.text.empty())
      return coverage_in(counts, build);
  }
  throw Refusal("coverage needs green tests, but built for coverage they are not: " + account_of(run));
}

}  // namespace kata
