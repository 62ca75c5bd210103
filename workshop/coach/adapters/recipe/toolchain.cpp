#include "adapters/recipe/toolchain.hpp"

#include "adapters/os/platform.hpp"
#include "adapters/tools/cache.hpp"
#include "model/files/code.hpp"
#include "model/files/snapshot.hpp"

namespace kata {
namespace {

fs::path folder_for(const BuildSetup& setup) {
  const std::string search_paths =
      environment("CPATH") + environment("CPLUS_INCLUDE_PATH") + environment("LIBRARY_PATH");
  return toolchain_cache() /
         digest(stamp_of(compilers_of(setup.recipe)) + joined(compile_flags_of(setup), " ") +
                fingerprint(setup.harness) + search_paths + conditions_for_sanitizers());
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

Toolchain::Toolchain(BuildSetup setup, const OnWait& on_wait)
    : setup_(std::move(setup)),
      folder_(folder_for(setup_)),
      prepared_(prepared_for(setup_, folder_, on_wait)),
      package_flags_(BuildSetup::package_config("--cflags", setup_.packages)),
      package_libraries_(setup_.package_libraries()),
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
  const auto now = prepared_in(folder_);
  return now && now->stamp == prepared_.stamp;
}

Arguments Toolchain::compile_command(const std::string& unit, const fs::path& object,
                                     bool uses_precompiled_header) const {
  const std::string header = forced_header_of(unit) + (uses_precompiled_header ? "_warm_up.hpp" : ".hpp");
  return all_but_the_source(header, object) + Arguments{unit};
}

Arguments Toolchain::spare_command(const std::string& unit, const fs::path& object) const {
  return all_but_the_source(forced_header_of(unit) + "_warm_up.hpp", object) +
         Arguments{"-x", "c++", folder_ / "spare.cpp.in"};
}

Arguments Toolchain::all_but_the_source(const std::string& forced_header, const fs::path& object) const {
  return prepared_.compiler + compile_flags_of(setup_) + package_flags_ +
         Arguments{"-include", folder_ / forced_header, "-MD", "-MF", object.string() + ".d", "-c", "-o",
                   object};
}

Arguments Toolchain::link_command(const Paths& objects, const fs::path& program) const {
  Arguments libraries;
  for (const auto& argument : package_libraries_)
    libraries += argument.starts_with("-Wl,") ? split(argument.substr(4), ',') : Arguments{argument};
  std::erase(libraries, "-pthread");  // These two are for a driver.
  Arguments command;
  for (const auto& argument : prepared_.linker)
    command += argument == "OBJECTS" ? objects + libraries
                                     : Arguments{argument == "PROGRAM" ? program.string() : argument};
  return command;
}

}  // namespace kata
