#include "adapters/cmake/cmake_build.hpp"

#include <fmt/format.h>

#include <set>

#include "adapters/tools/output.hpp"
#include "model/files/snapshot.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// With enable_testing() in a subfolder alone, CTest would find nothing from the top.
void lead_ctest_to_the_subfolders(const fs::path& top) {
  const std::string list = "CTestTestfile.cmake";
  std::map<fs::path, std::set<std::string>> subfolders;
  for (const auto& path : exists(top / list) ? Paths{} : paths_below(top)) {
    if (file_name_of(path) != list || path.starts_with("_deps/")) continue;
    for (fs::path folder = fs::path(path).parent_path(); !folder.empty(); folder = folder.parent_path())
      subfolders[folder.parent_path()].insert(fmt::format("subdirs([==[{}]==])", folder.filename().string()));
  }
  for (const auto& [folder, lines] : subfolders) {
    if (!exists(top / folder / list))
      write_file(top / folder / list, {joined({lines.begin(), lines.end()}, "\n")});
  }
}

Names options_not_used(const Choice& choice, const std::string& output) {
  const std::string list = text_after(output, "variables were not used by the project:\n\n");
  const Names unused = split(on_one_line(text_before(list, "\n\n")), ' ');
  Names names;
  for (const auto& option : choice.options) {
    const std::string name = text_before(text_before(option, "="), ":");
    if (includes(unused, name)) names.push_back(name);
  }
  return names;
}

Strings texts_of_the_presets_in(const fs::path& file) {
  const auto text = read_text(file);
  if (!text) return {};
  Strings texts = {*text};
  for (const auto& path : presets_included_by(*text))
    texts += texts_of_the_presets_in(file.parent_path() / path);
  return texts;
}

}  // namespace

std::vector<Failure> finish_configuring(const CMakeBuild& build, const std::string& cmakes_output) {
  lead_ctest_to_the_subfolders(build.folder());
  const auto targets = build.targets();
  if (std::ranges::any_of(targets, rules_out_our_checks))
    write_tree(build.folder(), {{"kata-checks", {}}, {"kata-checks-link", {}}});

  std::vector<Failure> warnings;
  if (const Names unused = options_not_used(build.choice(), cmakes_output); !unused.empty())
    warnings.push_back(
        {.file = Manifest::path,
         .message = "The project does not use the option " + joined(unused, ", ") + ". Check its spelling."});
  Paths left_out;
  for (const auto& extra : build.extras().past_the_limit)
    left_out.push_back(extra.lexically_relative(build.mirror().original()));
  if (!left_out.empty())
    warnings.push_back(
        {.file = Manifest::path,
         .message = fmt::format("The build does not see {}: beside the code, it gets copies of at most {}.",
                                joined(left_out, ", "), Mirror::limit)});
  return warnings;
}

void add_own_presets(const CMakeBuild& build, int seconds_for_a_test) {
  const fs::path shared = build.mirror().root() / "CMakePresets.json";
  const fs::path personal = build.mirror().root() / "CMakeUserPresets.json";
  const Strings texts = texts_of_the_presets_in(personal) + texts_of_the_presets_in(shared);
  write_file(
      exists(personal) ? personal : shared,
      {with_own_presets(texts.at(0), texts, build.choice().preset, build.folder(), seconds_for_a_test)});
}

std::optional<Failure> unknown_target(const Names& chosen, const std::vector<Target>& all) {
  Names names;
  Names programs;
  for (const Target& target : all) {
    names.push_back(target.name);
    if (target.program) programs.push_back(target.name);
  }
  for (const auto& name : chosen) {
    if (!includes(names, name))
      return Failure{
          .file = Manifest::path,
          .message = "The project has no target " + name + ". Its programs are: " + joined(programs, ", ")};
  }
  return std::nullopt;
}

bool rules_out_our_checks(const Target& target) {
  return std::ranges::any_of(target.flags, [](const std::string& flag) {
    return flag == "-static" ||
           (flag.starts_with("-fsanitize=") && contains_any(flag, {"address", "thread", "memory", "leak"}));
  });
}

std::string project_name_in(const std::string& cmake_lists) {
  std::string code;
  for (const auto& line : lines_of(cmake_lists)) code += " " + text_before(line, "#");
  code = " " + replaced(replaced(on_one_line(replaced(code, "\"", "")), " (", "("), "( ", "(");
  const auto call = lowercase(code).find(" project(");
  const std::string name =
      call == std::string::npos ? "" : text_before(text_before(text_after(code.substr(call), "("), ")"), " ");
  return contains(name, "$") ? "" : name;
}

void CMakeBuild::read_the_targets() {
  std::vector<fs::path> files = entries_of(folder_ / ".cmake/api/v1/reply");
  std::sort(files.begin(), files.end());
  all_targets_.clear();
  for (const auto& file : files) {
    if (!file.filename().string().starts_with("target-")) continue;
    Target& target = all_targets_.emplace_back(target_in(read_text(file).value_or("")));
    if (target.program) target.program = (folder_ / *target.program).lexically_normal();
  }
}

CompileCommands CMakeBuild::compile_commands() const {
  Names needed;
  for (const Target& target : choice().targets.empty() ? std::vector<Target>{} : targets())
    needed.push_back(target.name);
  return compile_commands_in(read_text(folder_ / "compile_commands.json").value_or("[]"), needed);
}

Paths CMakeBuild::files_compiled() const {
  Paths read;
  for (const auto& list : paths_below(folder_)) {
    if (!list.ends_with(".o.d") || list.starts_with("_deps/")) continue;
    for (const auto& path : dependencies_in(read_text(folder_ / list).value_or(""))) {
      if (!path.starts_with("/usr/")) read.push_back(mirror_.shortened((folder_ / path).lexically_normal()));
    }
  }
  return paths_of(within(code_, read));
}

}  // namespace kata
