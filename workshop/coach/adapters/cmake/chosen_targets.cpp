#include "adapters/cmake/chosen_targets.hpp"

#include "adapters/cmake/cmake_setup.hpp"
#include "formats/workspace_format.hpp"
#include "model/code.hpp"
#include "text/lists.hpp"

namespace kata {

std::vector<Target> ChosenTargets::targets() const { return targets_needed_for(names(), targets_at(place_)); }

std::optional<Failure> ChosenTargets::mistake() const {
  Names others;
  Names programs;
  for (const Target& target : targets_at(place_)) (target.program ? programs : others).push_back(target.name);
  for (const auto& name : names()) {
    if (!includes(others + programs, name))
      return Failure{
          .file = Manifest::path,
          .message = "The project has no target " + name + ". Its programs are: " + joined(programs, ", ")};
  }
  return std::nullopt;
}

CompileCommands ChosenTargets::compile_commands() const {
  Names needed;
  for (const Target& target : are_only_a_part() ? targets() : std::vector<Target>{})
    needed.push_back(target.name);
  return compile_commands_in(read_text(place_.folder / "compile_commands.json").value_or("[]"), needed);
}

Paths ChosenTargets::files_to_measure(const Snapshot& code, Paths compiled) const {
  Paths theirs = std::move(compiled);
  std::erase_if(theirs, [](const auto& path) { return !ending_of(path).starts_with(".h"); });
  for (const Target& target : targets()) theirs += target.sources;
  Paths files = paths_of(layout_of(code).production_code(code));
  const bool is_a_part = are_only_a_part();
  std::erase_if(files, [&](const auto& path) {
    return !is_c_or_cpp_file(path) || (is_a_part && !includes(theirs, path));
  });
  return files;
}

}  // namespace kata
