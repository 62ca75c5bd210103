#include "adapters/tools/libclang_reader.hpp"

#include <fmt/format.h>

#include <set>

#include "adapters/os/installation.hpp"

#include "model/parallel.hpp"
#include "text/strings.hpp"

namespace kata {
namespace {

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

fs::path syntax_program() { return this_program().parent_path().parent_path() / "libexec/kata-syntax"; }

std::string ask_libclang(const Arguments& arguments, const fs::path& folder) {
  if (!exists(syntax_program()))
    throw Error("this needs libclang, which was absent when kata was built: run " + setup_command() +
                " --llvm, and then make");
  const Outcome outcome = execute({.arguments = Arguments{syntax_program()} + arguments, .folder = folder});
  if (outcome.succeeded()) return outcome.out;
  throw Error(fmt::format("libclang cannot read {}: {}\nCheck the set-up with {}", arguments.at(1),
                          trimmed(outcome.err), spelling()("doctor")));
}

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
  Outlines outlines;
  Paths paths;
  for (const auto& [path, flags] : files) outlines[paths.emplace_back(path)] = {};
  in_parallel(paths.size(), [&](std::size_t at) {
    outlines.at(paths[at]) =
        outline_in(ask_libclang(Arguments{"outline", paths[at]} + files.at(paths[at]), folder));
  });
  return outlines;
}

}  // namespace kata
