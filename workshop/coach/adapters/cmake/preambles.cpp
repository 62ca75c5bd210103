#include "adapters/cmake/cmake_build.hpp"
#include "adapters/tools/cache.hpp"
#include "model/source/source.hpp"

namespace kata {
namespace {

// Each takes some seconds, and up to 100 MB.
constexpr std::size_t most_headers = 4;

struct Preamble {
  std::string text;
  Arguments compiler;
  std::vector<fs::path> sources{};
};

// By the path of each one's header.
std::map<std::string, Preamble> preambles_of(const CMakeBuild& build) {
  std::map<std::string, Preamble> preambles;
  for (const auto& [source, command] : build.compile_commands()) {
    const std::string path = build.mirror().shortened(source);
    // One without tests, such as a framework's main(), is seldom edited.
    if (!build.code().contains(path) || !has_tests(build.code().at(path).text) || path.ends_with(".c"))
      continue;
    if (includes(command, compiled_twice) || contains(joined(command, " "), " -include")) continue;
    Paths folders;
    for (const auto& flag : command) {
      if (flag.starts_with("-I")) folders.push_back(build.mirror().shortened(flag.substr(2) + "/"));
    }

    // A command is "COMPILER FLAG… -o OBJECT -c SOURCE".
    const Preamble preamble{opening_of({path}, build.code(), folders, build.mirror().root()).preamble,
                            {command.begin(), std::find(command.begin(), command.end(), "-o")}};
    const std::string header =
        build.notes() / "preambles" / digest(preamble.text + joined(preamble.compiler, " ")) / "preamble.hpp";
    if (!preamble.text.empty() && (preambles.size() < most_headers || preambles.contains(header)))
      preambles.try_emplace(header, preamble).first->second.sources.emplace_back(source);
  }
  return preambles;
}

// A compiler reads such a file in the place of the argument "@FILE".
std::string as_a_response_file(const Arguments& arguments) {
  std::string text;
  for (const auto& word : arguments)
    text += '"' + replaced(replaced(word, "\\", "\\\\"), "\"", "\\\"") + "\"\n";
  return text;
}

}  // namespace

void CMakeBuild::offer_the_preambles() const {
  remove_all(notes_ / "offers");
  for (const auto& [header, preamble] : preambles_of(*this)) {
    if (!fs::exists(header + ".ii") || !fs::exists(header + ".gch")) continue;
    for (const auto& source : preamble.sources)
      write_file(notes_ / "offers" / source.relative_path(), {header + "\n"});
  }
}

void CMakeBuild::precompile_the_preambles(const Cancellation& cancelled) const {
  const auto preambles = preambles_of(*this);
  for (const auto& folder : entries_of(notes_ / "preambles")) {
    if (!preambles.contains(folder / "preamble.hpp")) remove_all(folder);
  }
  for (const auto& [header, preamble] : preambles) {
    if (fs::exists(header + ".ii")) continue;
    const Arguments preprocess = preamble.compiler + Arguments{"-g0", "-E", "-dD", "-x", "c++", header};
    remove(fs::path(header + ".gch"));
    write_file(header, {preamble.text});
    write_file(header + ".flags", {as_a_response_file({preprocess.begin() + 1, preprocess.end()})});
    const std::string text = execute({.arguments = preprocess, .folder = notes_, .cancelled = cancelled}).out;

    // Only gcc must be asked to list the files in it, for Ninja. Newer clangs refuse that flag.
    const bool is_clang = contains(text, "#define __clang__");
    write_file(header + ".deps", {is_clang ? "" : "-fpch-deps"});
    // It must hide no warning. And clang would refuse it after each new copy of a header.
    const Arguments without_dates = is_clang ? Arguments{"-Xclang", "-fno-pch-timestamp"} : Arguments{};
    precompile(preamble.compiler + without_dates + Arguments{"-MD", "-Werror"}, header, preamble.text,
               cancelled);
    replace_file(header + ".ii", {text});
  }
}

}  // namespace kata
