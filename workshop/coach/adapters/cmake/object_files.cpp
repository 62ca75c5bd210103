#include "adapters/cmake/object_files.hpp"

#include "adapters/tools/compiler_output.hpp"

namespace kata {
namespace {

Paths files_read_by(const ObjectFile& object) {
  Paths paths = dependencies_in(read_text(object.path + ".d").value_or(""));
  for (auto& path : paths) {
    // A system's path may go up from a folder that is a link, so it stays as the compiler wrote it.
    if (!path.starts_with("/usr/")) path = (fs::path(object.compiled_in) / path).lexically_normal();
  }
  return paths;
}

}  // namespace

ObjectFiles::ObjectFiles(const fs::path& build_folder)
    : folder_(build_folder),
      objects_(object_files_in(read_text(build_folder / "compile_commands.json").value_or("[]"))) {}

std::set<std::string> ObjectFiles::files_to_keep() const {
  std::set<std::string> files = {folder_ / ".ninja_log", folder_ / ".ninja_deps",
                                 folder_ / "compile_commands.json"};
  for (const auto& object : objects_) files.insert({object.path, object.path + ".d"});
  return files;
}

std::set<std::string> ObjectFiles::files_read_since(fs::file_time_type time) const {
  std::set<std::string> files;
  for (const auto& object : objects_) {
    std::error_code missing;
    if (fs::last_write_time(object.path + ".d", missing) < time || missing) continue;
    for (auto& path : files_read_by(object)) files.insert(std::move(path));
  }
  return files;
}

void ObjectFiles::remove_if(const std::function<bool(const Paths&)>& is_out_of_date) const {
  for (const auto& object : objects_) {
    if (is_out_of_date(files_read_by(object))) fs::remove(object.path);
  }
}

}  // namespace kata
