#include "formats/workspace_format.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

namespace kata {
namespace {

void read_the_build(const TomlTable& table, Manifest& manifest) {
  manifest.choice = {trimmed(table.text_or("preset", "")), table.texts("options"), table.texts("targets")};
  if (const auto mistake = mistake_in(manifest.choice)) throw table.mistake(mistake->first, mistake->second);
  if (!manifest.command.empty() && !manifest.choice.is_empty())
    throw table.mistake("command", "does its own building: remove it, or remove preset, options and targets");
  manifest.folder = table.text_or("folder", "");
  if (contains(manifest.folder, "/") || manifest.folder.starts_with('.'))
    throw table.mistake("folder", "must be one folder's name, not a path");
}

}  // namespace

Manifest manifest_in(const std::string& path, const std::string& text) {
  const TomlTable table = TomlTable::parse(path, text, 3);
  const bool has_its_own_build = table.positive_number("format") >= 2;
  // A key of format 3 may be typed into a file that the coach has written as format 2.
  const Names keys_of_own_builds = {"command", "report", "checks", "preset", "options", "targets", "folder"};
  table.allow_only(Names{"format", "exercise", "pair"} + (has_its_own_build ? keys_of_own_builds : Names{}));
  Manifest manifest{trimmed(table.text("exercise")), trimmed(table.text_or("pair", ""))};
  if (!is_exercise_name(manifest.exercise))
    throw table.mistake("exercise", "is not an exercise's name: see kata list");
  if (!manifest.pair.empty() && !is_pair_name(manifest.pair))
    throw table.mistake("pair", "must be a name such as \"ab-cd\"");
  manifest.command = table.exact_texts("command");
  if (has_its_own_build) manifest.kind = manifest.command.empty() ? ProjectKind::cmake : ProjectKind::command;
  manifest.report = replaced(trimmed(table.text_or("report", "")), "\\", "/");
  manifest.wants_checks = table.flag("checks", /*unless_given=*/true);
  if (manifest.command.empty() && !manifest.report.empty())
    throw table.mistake("report",
                        "needs a `command` that writes it: a CMake project's tests are read without one");
  read_the_build(table, manifest);
  return manifest;
}

Manifest manifest_of(const Snapshot& files) {
  if (!files.contains(Manifest::path))
    throw Error("kata.toml is missing, or git ignores it: bring it back, or take it out of .gitignore");
  return manifest_in(Manifest::path, files.at(Manifest::path).text);
}

Layout layout_of(const Snapshot& files) {
  try {
    return manifest_of(files).layout();
  } catch (const Error&) {
    return Layout::of_an_exercise();
  }
}

Recipe recipe_in(const std::string& text) {
  const TomlTable table = TomlTable::parse(Recipe::path, text, 1);
  table.allow_only({"format", "compilers", "endings", "flags", "checks", "checks_where_known"});
  const auto words = [&](const std::string& key) {
    const std::string value = table.text(key);
    // CMake reads the file too, and knows less of TOML.
    if (contains_any(value, {"'", "\"", "\\", ";", "\n"}) ||
        !contains_any(text, {'"' + value + '"', "'" + value + "'"}) || contains(text, R"(""")"))
      throw table.mistake(
          key,
          "must be words on one line, with no quote, semicolon or backslash: put such a value in a header");
    return split(on_one_line(value), ' ');
  };
  return {words("compilers"), words("endings"), words("flags"), words("checks"), words("checks_where_known")};
}

struct TomlTable::Parsed {
  std::string path;
  std::shared_ptr<const toml::table> file;
  const toml::table& table;
};

TomlTable TomlTable::parse(const std::string& path, const std::string& text, int newest_format) {
  try {
    const auto file = std::make_shared<const toml::table>(toml::parse(text));
    TomlTable table(std::make_shared<const Parsed>(Parsed{path, file, *file}));
    if (table.positive_number("format") > newest_format)
      throw table.mistake("format", "is newer than this kata reads: update kata");
    return table;
  } catch (const toml::parse_error& error) {
    throw Error(fmt::format("{}:{}: {}. Fix that line: the file is TOML, in UTF-8", path,
                            error.source().begin.line, error.description()));
  }
}

Error TomlTable::mistake(const std::string& key, const std::string& problem) const {
  const toml::node* node = parsed_->table.get(key);
  const auto line = (node != nullptr ? node->source() : parsed_->table.source()).begin.line;
  return Error(fmt::format("{}:{}: `{}` {}", parsed_->path, line, key, problem));
}

void TomlTable::allow_only(const Names& keys) const {
  for (const auto& [key, value] : parsed_->table) {
    if (!includes(keys, key.str()))
      throw mistake(std::string(key.str()), "is not one of " + joined(keys, ", "));
  }
}

std::string TomlTable::text(const std::string& key) const {
  if (!parsed_->table.contains(key)) throw mistake(key, "is missing: add " + key + " = \"...\"");
  const auto value = parsed_->table[key].value_exact<std::string>();
  if (!value) throw mistake(key, "must be text in quotes");
  return replaced(*value, "\r\n", "\n");
}

std::string TomlTable::text_or(const std::string& key, const std::string& fallback) const {
  return parsed_->table.contains(key) ? text(key) : fallback;
}

int TomlTable::positive_number(const std::string& key) const {
  if (!parsed_->table.contains(key)) throw mistake(key, "is missing: add " + key + " = 1");
  const int value = parsed_->table[key].is_integer() ? parsed_->table[key].value_or(0) : 0;
  if (value < 1) throw mistake(key, "must be a whole number above 0, without quotes");
  return value;
}

bool TomlTable::flag(const std::string& key, bool unless_given) const {
  if (parsed_->table.contains(key) && !parsed_->table[key].is_boolean())
    throw mistake(key, "must be true or false");
  return parsed_->table[key].value_or(unless_given);
}

Strings TomlTable::texts(const std::string& key) const {
  Strings texts = exact_texts(key);
  for (auto& text : texts) text = trimmed(text);
  return texts;
}

Strings TomlTable::exact_texts(const std::string& key) const {
  if (!parsed_->table.contains(key)) return {};
  const toml::array* list = parsed_->table[key].as_array();
  if (list == nullptr || !(list->empty() || list->is_homogeneous<std::string>()))
    throw mistake(key, R"(must be a list of texts, as in ["a", "b"])");
  Strings texts;
  for (const auto& item : *list) texts.push_back(item.as_string()->get());
  return texts;
}

std::vector<TomlTable> TomlTable::tables(const std::string& key) const {
  if (!parsed_->table.contains(key)) return {};
  if (!parsed_->table[key].is_array_of_tables())
    throw mistake(key, "must be written as [[" + key + "]] sections");
  std::vector<TomlTable> found;
  for (const auto& item : *parsed_->table[key].as_array()) {
    found.push_back(
        TomlTable(std::make_shared<const Parsed>(Parsed{parsed_->path, parsed_->file, *item.as_table()})));
  }
  return found;
}

}  // namespace kata
