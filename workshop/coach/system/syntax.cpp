#include "system/syntax.hpp"

#include <fmt/core.h>

#include <set>

#include "model/error.hpp"
#include "system/cache.hpp"
#include "system/installation.hpp"
#include "system/parallel.hpp"
#include "system/process.hpp"
#include "system/toolchain.hpp"

namespace kata {
namespace {

fs::path syntax_program() { return this_program().parent_path().parent_path() / "libexec/kata-syntax"; }

std::string ask_libclang(const Words& words, const fs::path& folder) {
  if (!can_read_syntax())
    throw Error("this needs libclang, which was absent when kata was built: " + libclang_remedy());
  const Outcome outcome = execute({.words = Words{syntax_program()} + words, .folder = folder});
  if (outcome.succeeded()) return outcome.out;
  throw Error(fmt::format("libclang cannot read {}: {}\nCheck the set-up with {}", words.at(1),
                          trimmed(outcome.err), kata_command("doctor")));
}

// libclang cannot use the compiler's precompiled header, so it has its own, which is renewed with that one.
fs::path precompiled_for_libclang(const std::string& header, const Toolchain& toolchain) {
  const fs::path precompiled =
      toolchain.folder() / fmt::format("libclang-{}", stamp_of({syntax_program()})) / header;
  const FileLock lock(precompiled.string() + ".lock");
  if (!fs::exists(precompiled.string() + ".pch")) {
    write_file(precompiled, {"#include \"../" + header + "\"\n"});
    ask_libclang(Words{"precompile", precompiled, "-x", "c++-header"} + language_flags(), toolchain.folder());
  }
  return precompiled.string() + ".pch";
}

Outline outline_in(const std::string& report) {
  Outline outline;
  // libclang meets an initializer list in both its written and its rewritten form.
  std::set<std::string> seen;
  for (const auto& line : lines_of(report)) {
    if (!seen.insert(line).second) continue;
    const Words fields = split(line + '\t', '\t');
    const auto number = [&](int at) { return whole_number(fields.at(at)).value(); };
    const auto extent = [&] {
      return Extent{static_cast<std::size_t>(number(1)), static_cast<std::size_t>(number(2))};
    };
    if (fields[0] == "function")
      outline.functions.push_back({fields.at(1), number(2), number(3), number(4), number(5)});
    if (fields[0] == "mutant") outline.mutations.push_back({extent(), fields.at(3)});
    if (fields[0] == "declaration") outline.declarations.push_back(extent());
    if (fields[0] == "body") outline.bodies.push_back(extent());
  }
  return outline;
}

}  // namespace

bool can_read_syntax() { return exists(syntax_program()); }

std::string libclang_remedy() {
  return "run " + setup_command() + ", which installs libclang-dev, and then make";
}

bool is_cpp_file(const std::string& path) {
  return includes({".cpp", ".hpp", ".h", ".hh", ".hxx"}, fs::path(path).extension().string());
}

Outlines outlines_of(const Snapshot& code, const std::string& folder, const Words& packages) {
  Words paths;
  Outlines outlines;
  for (const auto& [path, file] : within(code, {folder})) {
    if (!is_cpp_file(path) || path == "src/main.cpp") continue;
    paths.push_back(path);
    outlines[path] = {};
  }
  const TemporaryFolder stage = scratch_folder();
  write_tree(stage.path(), code);
  const Words flags =
      language_flags() + package_config("--cflags", packages) +
      Words{"-x", "c++", "-include-pch", precompiled_for_libclang(forced_header_of(folder), Toolchain({}))};
  in_parallel(paths.size(), [&](std::size_t at) {
    outlines.at(paths[at]) = outline_in(ask_libclang(Words{"outline", paths[at]} + flags, stage.path()));
  });
  return outlines;
}

std::vector<int> decisions_in(const Words& texts) {
  if (texts.empty()) return {};
  const TemporaryFolder stage = scratch_folder();
  Words names;
  for (const auto& text : texts)
    write_file(stage.path() / names.emplace_back(fmt::format("{}.cpp", names.size())), {text});
  std::vector<int> counts;
  for (const auto& line : lines_of(ask_libclang(Words{"decisions"} + names, stage.path())))
    counts.push_back(whole_number(line).value_or(0));
  return counts;
}

}  // namespace kata
