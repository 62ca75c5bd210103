#include "adapters/cmake/project_reader.hpp"

#include "adapters/cmake/cmake_build.hpp"
#include "formats/workspace_format.hpp"
#include "model/code.hpp"
#include "model/layout.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

// Those of a command that decide what the code means. libclang may not know the others.
Arguments language_flags_in(const Arguments& command) {
  const bool is_c =
      std::any_of(command.begin(), command.end(), [](const auto& word) { return word.ends_with(".c"); });
  Arguments flags = is_c ? Arguments{"-x", "c"} : Arguments{"-x", "c++", "-std=gnu++17"};
  for (std::size_t at = 1; at + 1 < command.size(); ++at) {
    const std::string& flag = command[at];
    if (flag == "-isystem") flags += Arguments{flag, command[at + 1]};
    if (flag.starts_with("-I") || flag.starts_with("-D") || flag.starts_with("-std="))
      flags.push_back(replaced(flag, "++23", "++2b"));
  }
  return flags;
}

}  // namespace

Outlines ProjectReader::outlines_of(const Snapshot& code, const std::string& /*folder*/) const {
  CMakeBuild build(project_, BuildPlace::Purpose::verdicts, {});
  if (build.configure(code, {})) return {};
  const CompileCommands commands = build.chosen().compile_commands();
  if (commands.empty()) return {};

  // A header has no command, so it is read with the folders and definitions of all, and as C only if all are
  // C.
  const bool is_all_c = std::all_of(commands.begin(), commands.end(),
                                    [](const auto& each) { return each.first.ends_with(".c"); });
  Arguments for_headers;
  for (const auto& [file, command] : commands) {
    if (file.ends_with(".c") == is_all_c) for_headers += language_flags_in(command);
  }
  const std::string& compiler = commands.begin()->second.front();
  const Arguments cpp_headers = is_all_c ? Arguments{} : headers_of_the_compiler(compiler);
  std::map<std::string, Arguments> files;
  for (const auto& [path, file] : within(code, build.files_to_measure(code))) {
    const auto command = commands.find(build.place().mirror.root() / path);
    const bool is_a_header = ending_of(path).starts_with(".h");
    if (is_a_header) files[path] = for_headers + cpp_headers;
    if (command != commands.end() && !contains_any(file.text, {"int main(", "int main ("}))
      files[path] = language_flags_in(command->second) + (path.ends_with(".c") ? Arguments{} : cpp_headers);
  }
  return outline_each(files, build.place().mirror.root());
}

}  // namespace kata
