#include "model/files/layout.hpp"

#include <fmt/format.h>

#include <cctype>
#include <string_view>

#include "model/error.hpp"

namespace kata {
namespace {

std::string as_toml(const std::string& text) {
  std::string escaped;
  for (const unsigned char byte : text) {
    if (byte == '"' || byte == '\\') escaped += '\\';
    escaped += std::iscntrl(byte) ? fmt::format("\\u{:04x}", byte) : std::string(1, static_cast<char>(byte));
  }
  return '"' + escaped + '"';
}

std::string as_toml(const Strings& texts) {
  Strings words;
  for (const auto& text : texts) words.push_back(as_toml(text));
  return "[" + joined(words, ", ") + "]";
}

std::string lines_on_the_build(const Manifest& manifest) {
  const auto& [preset, options, targets] = manifest.choice;
  return (preset.empty() ? "" : "preset = " + as_toml(preset) + "\n") +
         (options.empty() ? "" : "options = " + as_toml(options) + "\n") +
         (targets.empty() ? "" : "targets = " + as_toml(targets) + "\n") +
         (manifest.folder.empty() ? "" : "folder = " + as_toml(manifest.folder) + "\n");
}

constexpr std::string_view note_heading = "format 1\n";

}  // namespace

bool is_pair_name(const std::string& name) {
  const auto is_letter = [](unsigned char byte) { return std::isalnum(byte) || byte >= 0x80; };
  const auto is_allowed = [&](char byte) { return is_letter(byte) || byte == '-' || byte == '_'; };
  return !name.empty() && name.size() <= 80 && is_letter(name.front()) && printable(name) == name &&
         std::ranges::all_of(name, is_allowed);
}

void require_pair_name(const std::string& pair) {
  if (is_pair_name(pair)) return;
  throw Error("'" + pair + "' cannot name a pair: begin with a letter or digit, use only those, - and _, " +
              "as in --pair ab-cd");
}

bool is_exercise_name(const std::string& exercise) {
  return !exercise.ends_with('/') && is_pair_name(flattened(exercise));
}

std::string pair_of_branch(const std::string& branch) {
  const Strings parts = split(branch, '/');
  return parts.size() == 3 && parts[0] == "pair" ? parts[1] : unnamed_pair;
}

std::string flattened(const std::string& exercise) { return replaced(exercise, "/", "-"); }

std::string as_exercise_name(const std::string& title) {
  std::string words = title.substr(0, 60);
  std::ranges::replace_if(
      words, [](unsigned char byte) { return !std::isalnum(byte) && byte != '_'; }, ' ');
  const std::string name = replaced(on_one_line(words), " ", "-");
  return is_exercise_name(name) ? name : "kata";
}

std::optional<std::pair<std::string, std::string>> mistake_in(const Choice& choice) {
  const auto is_no_name = [](const std::string& text) { return text.empty() || text.starts_with('-'); };
  for (const auto& option : choice.options) {
    if (!contains(option, "=") || is_no_name(text_before(option, "=")))
      return {{"options", "has '" + option + "': write NAME=VALUE, as in WITH_CATCH2=OFF"}};
  }
  if (std::ranges::any_of(choice.targets, is_no_name))
    return {{"targets", "must be names of CMake's targets"}};
  return std::nullopt;
}

std::string Manifest::text() const {
  const std::string names = fmt::format("exercise = \"{}\"\npair = \"{}\"\n", exercise, pair);
  if (kind == ProjectKind::recipe) return "format = 1\n" + names;
  if (kind == ProjectKind::command)
    return fmt::format(
        "format = 3\n{}command = {}\n# The JUnit XML file, or folder of them, that the command writes.\n{}\n",
        names, as_toml(command),
        report.empty() ? "# report = \"report.xml\"" : "report = " + as_toml(report));
  return fmt::format(
      "format = 3\n{}{}# The memory checks. Turn them off for legacy code that they stop.\nchecks = {}\n",
      names, lines_on_the_build(*this), wants_checks);
}

bool is_commit_id(const std::string& text) {
  return (text.size() == 40 || text.size() == 64) &&
         text.find_first_not_of("0123456789abcdef") == std::string::npos;
}

std::string as_a_note(const std::string& body) { return std::string(note_heading) + body; }

std::string body_of_note(const std::string& note) {
  return note.starts_with(note_heading) ? note.substr(note_heading.size()) : "";
}

}  // namespace kata
