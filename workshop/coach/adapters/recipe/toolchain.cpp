#include "adapters/recipe/toolchain.hpp"

#include "adapters/os/machine.hpp"

namespace kata {
namespace {

// The coach's own build found GoogleTest. A compiler looks below /usr by itself.
bool needs_naming(const fs::path& folder) {
  return !folder.string().starts_with("/usr/lib") && folder != "/usr/include" && is_directory(folder);
}

fs::path folder_for(const BuildSetup& setup) {
  const std::string search_paths =
      environment("CPATH") + environment("CPLUS_INCLUDE_PATH") + environment("LIBRARY_PATH");
  return cache_folder() / "toolchains" /
         digest(stamp_of(compilers_of(setup.recipe)) + joined(compile_flags_of(setup), " ") +
                fingerprint(setup.harness) + search_paths + conditions_for_sanitizers() +
                (setup.takes_shortcuts ? "" : "plain"));
}

Prepared prepared_for(const BuildSetup& setup, const fs::path& folder, const OnWait& on_wait) {
  mark_as_used(folder);
  if (auto ready = prepared_in(folder)) return *ready;
  const FileLock lock(folder.string() + ".lock", std::chrono::minutes(10), on_wait);
  if (auto ready = prepared_in(folder)) return *ready;
  return prepare(
      setup, folder, on_wait ? on_wait : [](const std::string&) {});
}

}  // namespace

BuildSetup build_setup_for(const Snapshot& files, const Names& packages) {
  Snapshot harness = read_tree(data_folder() / "workshop/coach/files/harness");
  for (const std::string name : {"recipe.toml", "checks.cpp"})
    harness[name] = {data_text("workshop/coach/files/workspace/cmake/" + name)};
  for (const std::string name : {"recipe.toml", "checks.cpp", "standard.hpp", "testing.hpp"}) {
    if (files.contains("cmake/" + name))
      harness[name] = {replaced(files.at("cmake/" + name).text, "\r\n", "\n")};
  }
  return {recipe_in(harness.at("recipe.toml").text), harness, packages, environment("KATA_PLAIN").empty()};
}

Arguments BuildSetup::flags() const {
  return recipe.flags +
         (needs_naming(KATA_GTEST_HEADERS) ? Arguments{"-isystem", KATA_GTEST_HEADERS} : Arguments{});
}

Arguments googletest_folder_flags() {
  return needs_naming(KATA_GTEST_LIBRARIES)
             ? Arguments{"-L" KATA_GTEST_LIBRARIES, "-Wl,-rpath," KATA_GTEST_LIBRARIES}
             : Arguments{};
}

Arguments BuildSetup::package_config(const std::string& what, const Names& packages) {
  Arguments answers;
  for (const auto& package : packages) {
    const Outcome outcome = execute(
        {.arguments = {"bash", data_folder() / "workshop/coach/files/harness/package.sh", what, package}});
    if (!outcome.succeeded())
      throw Error("this exercise needs the library " + package + ": run " + setup_command());
    answers += arguments_in(outcome.out);
  }
  return answers;
}

Arguments BuildSetup::flags_to_force_headers(const std::string& unit, const fs::path& folder) const {
  const std::string name = unit.starts_with("tests/") ? "testing.hpp" : "standard.hpp";
  return harness.contains(name) ? Arguments{"-include", folder / name} : Arguments{};
}

Opening BuildSetup::opening_of(const std::string& unit, const Snapshot& code) const {
  const Arguments forced = flags_to_force_headers(unit, "cmake");
  Paths folders;
  for (const auto& flag : recipe.flags) {
    if (flag.starts_with("-I")) folders.push_back(flag.substr(2));
  }
  return kata::opening_of(forced.empty() ? Paths{unit} : Paths{forced.back(), unit}, code, folders);
}

std::string googletest_prefix() {
  return needs_naming(KATA_GTEST_HEADERS) ? fs::path(KATA_GTEST_HEADERS).parent_path().string() : "";
}

std::vector<fs::path> compilers_of(const Recipe& recipe) {
  const std::string chosen = environment("KATA_CXX");
  std::vector<fs::path> compilers;
  for (const auto& name : chosen.empty() ? recipe.compilers : Names{chosen}) {
    if (const auto path = find_program(name)) compilers.push_back(*path);
  }
  if (!compilers.empty()) return compilers;
  throw Error(chosen.empty() ? "no C++ compiler called " + joined(recipe.compilers, " or ") +
                                   ": check `compilers` in " + Recipe::path + ", or run " + setup_command()
                             : "KATA_CXX names " + chosen + ", which is not a program: run unset KATA_CXX");
}

std::optional<Prepared> prepared_in(const fs::path& folder) {
  const auto stored = [&](const char* name) { return read_text(folder / name).value_or(""); };
  const Paths ingredients = lines_of(stored("ingredients"));
  if (stored("stamp") != stamp_of({ingredients.begin(), ingredients.end()})) return std::nullopt;
  return Prepared{lines_of(stored("compiler")),
                  lines_of(stored("linker")),
                  lines_of(stored("shortcuts")),
                  stored("family") == "clang",
                  stored("unchecked"),
                  {ingredients.begin(), ingredients.end()},
                  stored("stamp")};
}

Arguments compile_flags_of(const BuildSetup& setup) {
  // libc++ would hide its inline functions in the shared library that holds the precompiled ones.
  const std::string visibly = "-D_LIBCPP_DISABLE_VISIBILITY_ANNOTATIONS";
  // A report needs only lines. -g1 must follow -gdwarf-4, which by itself asks clang for all debug
  // information.
  return setup.flags() +
         Arguments{
             "-O0",  "-pipe", "-gdwarf-4", "-g1", "-gno-column-info", "-fPIC", "-fdiagnostics-color=never",
             visibly};
}

Arguments flags_to_precompile(bool is_clang) {
  return is_clang ? Arguments{"-fpch-instantiate-templates", "-fpch-codegen"} : Arguments{};
}

std::string text_to_precompile(const Names& headers, const fs::path& folder) {
  return "#include <" + joined(headers + Names{folder / "warm_up.hpp"}, ">\n#include <") + ">\n";
}

Toolchain::Toolchain(BuildSetup setup, const OnWait& on_wait)
    : setup_(std::move(setup)),
      folder_(folder_for(setup_)),
      prepared_(prepared_for(setup_, folder_, on_wait)),
      package_flags_(BuildSetup::package_config("--cflags", setup_.packages)),
      package_libraries_(BuildSetup::package_config("--libs", setup_.packages)),
      identity_(folder_.filename().string() + prepared_.stamp +
                joined(package_flags_ + BuildSetup::package_config("--modversion", setup_.packages), " ")) {
  for (const auto& path : prepared_.ingredients) {
    if (!path.starts_with(folder_.string())) names_of_system_headers_.insert(file_name_of(path));
  }
}

Paths Toolchain::files_hiding_a_system_header(const Snapshot& code) const {
  Paths paths = paths_of(code);
  std::erase_if(paths,
                [&](const auto& path) { return !names_of_system_headers_.contains(file_name_of(path)); });
  return paths;
}

bool Toolchain::is_intact() const {
  mark_as_used(folder_);
  return stamp_of(ingredients_) == prepared_.stamp;
}

Names Toolchain::headers_to_precompile(const Opening& opening) const {
  if (!takes(shortcut::precompiled_headers)) return {};
  for (const std::string framework : {"gmock/gmock.h", "gtest/gtest.h"}) {
    if (includes(opening.libraries, framework)) return {framework};
  }
  // Those of the standard library whose change would change identity(). <cassert> means something new each
  // time.
  std::set<std::string> names(opening.libraries.begin(), opening.libraries.end());
  std::erase_if(names, [&](const auto& name) {
    return !names_of_system_headers_.contains(name) || contains(name, ".") || name == "cassert";
  });
  return {names.begin(), names.end()};
}

std::string Toolchain::precompiled_for(const Opening& opening, Lacking lacking,
                                       const Cancellation& cancelled) const {
  const Names wanted = headers_to_precompile(opening);
  if (wanted.empty()) return "";
  if (contains(wanted.front(), "/")) return folder_ / (text_before(wanted.front(), "/") + ".hpp");
  const auto path_for = [&](const Names& names) {
    return object_folder() / digest(identity_ + joined(names, " ")) / "precompiled.hpp";
  };
  if (lacking == Lacking::make_it)
    precompile(compiler_and_flags() + flags_to_precompile(prepared_.is_clang), path_for(wanted),
               text_to_precompile(wanted, folder_), cancelled);

  const std::lock_guard guard(mutex_);
  asked_for_.insert(wanted);
  Names best;
  for (const Names& held : asked_for_) {
    const bool is_better = held.size() > best.size() && std::ranges::includes(wanted, held);
    if (is_better && exists(path_for(held) += ".gch") && mark_as_used(path_for(held).parent_path()))
      best = held;
  }
  return best.empty() ? "" : path_for(best);
}

Arguments Toolchain::compiler_and_flags() const {
  return prepared_.compiler + compile_flags_of(setup_) + package_flags_;
}

Arguments Toolchain::compiler_for(const std::string& unit, const std::string& precompiled) const {
  return compiler_and_flags() + (precompiled.empty() ? Arguments{} : Arguments{"-include", precompiled}) +
         setup_.flags_to_force_headers(unit, folder_);
}

Arguments arguments_to_make(const fs::path& object) {
  return {"-MD", "-MF", object.string() + ".d", "-c", "-o", object};
}

Arguments Toolchain::link_command(const Paths& objects, const fs::path& program) const {
  Arguments libraries;
  for (const auto& argument : package_libraries_)
    libraries += argument.starts_with("-Wl,") ? split(argument.substr(4), ',') : Arguments{argument};
  std::erase(libraries, "-pthread");  // These two are for a driver.
  if (!takes(shortcut::direct_linking)) libraries = package_libraries_;
  Arguments command;
  for (const auto& argument : prepared_.linker)
    command += argument == "OBJECTS" ? objects + libraries
                                     : Arguments{argument == "PROGRAM" ? program.string() : argument};
  return command;
}

}  // namespace kata
