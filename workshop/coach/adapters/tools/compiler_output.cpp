#include "adapters/tools/compiler_output.hpp"

#include <algorithm>
#include <optional>

#include "text/columns.hpp"

namespace kata {
namespace {

// Reads "tests/a.cpp:12:3: rest". Only the pair's own files have relative paths.
std::optional<Failure> own_place_in(const std::string& line) {
  const Pieces parts = split(line, ':');
  if (parts.size() < 3 || line.starts_with('/') || line.starts_with(' ') || line.starts_with("In file"))
    return {};
  const auto number = whole_number(parts[1]);
  if (!number) return {};
  return Failure{.file = parts[0], .line = *number};
}

bool is_diagnostic(const std::string& line) {
  return contains(line, "error: ") || contains(line, "warning: ");
}

// g++ says where a template was used before the error, and clang in a note after it.
Failure own_place_near(const Pieces& lines, std::size_t at) {
  for (std::size_t before = at; before > 0 && !is_diagnostic(lines[before - 1]); --before) {
    const auto place = own_place_in(lines[before - 1]);
    if (place && contains(lines[before - 1], "required from")) return *place;
  }
  for (std::size_t later = at; later < lines.size() && (later == at || !is_diagnostic(lines[later]));
       ++later) {
    if (const auto place = own_place_in(lines[later])) return *place;
  }
  return {};
}

// Not those that only lead through macros and templates.
std::string notes_after(const Pieces& lines, std::size_t at) {
  constexpr std::size_t most_notes = 3;
  Pieces notes;
  for (++at; at < lines.size() && !is_diagnostic(lines[at]) && notes.size() < most_notes; ++at) {
    const auto place = own_place_in(lines[at]);
    const std::string note = trimmed(text_after(lines[at], "note: "));
    if (place && !note.empty() &&
        !contains_any(note, {" macro '", "in instantiation of", "while substituting"}))
      notes.push_back("\n  " + place_of(*place) + ": " + clipped(note, 200));
  }
  return joined(notes, "");
}

std::vector<Failure> diagnostics_in(const std::string& output, const std::string& label) {
  std::vector<Failure> found;
  const Pieces lines = lines_of(output);
  for (std::size_t at = 0; at < lines.size() && found.size() < 20; ++at) {
    const auto label_at = lines[at].find(label);
    const auto own_place = own_place_in(lines[at]);
    const bool quotes_code = !own_place && !lines[at].starts_with('/');
    if (label_at == std::string::npos || quotes_code) continue;
    found.push_back(own_place ? *own_place : own_place_near(lines, at));
    found.back().message = clipped(lines[at].substr(label_at + label.size()), 400);
    if (label == "error: ") found.back().message += notes_after(lines, at);
  }
  return found;
}

}  // namespace

std::vector<Failure> errors_in(const std::string& compiler_output) {
  auto errors = diagnostics_in(compiler_output, "error: ");
  if (errors.empty()) errors.push_back({.message = clipped(trimmed(compiler_output), 400)});
  errors.front().in_full = compiler_output;
  return errors;
}

std::vector<Failure> warnings_in(const std::string& compiler_output) {
  return diagnostics_in(compiler_output, "warning: ");
}

bool blames_the_machine(const std::string& output) {
  const Pieces signs = {"No space left on device",
                        "Disk quota exceeded",
                        "File too large",
                        "Read-only file system",
                        "Input/output error",
                        "Cannot allocate memory",
                        "out of memory",
                        "memory exhausted",
                        "Too many open files",
                        "unable to execute command",
                        "signal terminated program",
                        "terminated with signal",
                        "File size limit exceeded",
                        "Killed",
                        "Terminated"};
  const Pieces lines = lines_of(output);
  // The pair's own code may say any of that, and the compiler quotes it.
  const auto is_the_tools_own = [](const std::string& line) {
    return !line.starts_with(' ') &&
           (contains(line, "fatal error: ")
                ? !contains(line, ".h")
                : contains(line, ": ") && !own_place_in(line) && !contains(line, "symbol"));
  };
  return trimmed(output).empty() || std::any_of(lines.begin(), lines.end(), [&](const auto& line) {
           return is_the_tools_own(line) && contains_any(line, signs) && !contains(line, ": In ");
         });
}

Paths dependencies_in(const std::string& rule) {
  Paths paths;
  const std::string files = replaced(
      replaced(replaced(text_after(rule, ": "), "\\\n", " "), "\\ ", std::string(1, '\0')), "\\#", "#");
  for (const auto& path : split(on_one_line(files), ' '))
    paths.push_back(replaced(replaced(path, std::string(1, '\0'), " "), "$$", "$"));
  return paths;
}

}  // namespace kata
