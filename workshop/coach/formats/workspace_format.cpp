#include "formats/workspace_format.hpp"

#include "formats/toml_table.hpp"

namespace kata {

Manifest manifest_in(const std::string& path, const std::string& text) {
  const TomlTable table = TomlTable::parse(path, text, 1);
  table.allow_only({"format", "exercise", "pair"});
  Manifest manifest{trimmed(table.text("exercise")), trimmed(table.text_or("pair", ""))};
  if (!is_exercise_name(manifest.exercise))
    throw table.mistake("exercise", "is not an exercise's name: see kata list");
  if (!manifest.pair.empty() && !is_pair_name(manifest.pair))
    throw table.mistake("pair", "must be a name such as \"ab-cd\"");
  return manifest;
}

Recipe recipe_in(const std::string& text) {
  const TomlTable table = TomlTable::parse(Recipe::path, text, 1);
  table.allow_only({"format", "compilers", "endings", "flags", "checks", "checks_where_known"});
  const auto words = [&](const std::string& key) { return split(on_one_line(table.text(key)), ' '); };
  return {words("compilers"), words("endings"), words("flags"), words("checks"), words("checks_where_known")};
}

}  // namespace kata
