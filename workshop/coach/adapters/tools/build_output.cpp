#include "adapters/tools/output.hpp"

#include <filesystem>

#include "model/source/source.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

// Reads "tests/a.cpp:12:3: rest". Only the pair's own files have relative paths.
std::optional<Failure> own_place_in(const std::string& line) {
  const Strings parts = split(line, ':');
  if (parts.size() < 3 || line.starts_with('/') || line.starts_with(' ') || line.starts_with("In file"))
    return {};
  const auto number = whole_number(parts[1]);
  if (!number) return {};
  return Failure{.file = std::filesystem::path(parts[0]).lexically_normal(), .line = *number};
}

bool is_diagnostic(const std::string& line) {
  return contains(line, "error: ") || contains(line, "warning: ");
}

// g++ says where a template was used before the error, and clang in a note after it.
Failure own_place_near(const Strings& lines, std::size_t at) {
  for (std::size_t before = at; before > 0 && !is_diagnostic(lines[before - 1]); --before) {
    const auto place = own_place_in(lines[before - 1]);
    if (place && contains(lines[before - 1], "required from")) return *place;
  }
  for (std::size_t later = at; later < lines.size() && (later == at || !is_diagnostic(lines[later]));
       ++later) {
    if (const auto place = own_place_in(lines[later])) return *place;
  }
  // A } that one header lacks may show in the next, which is the system's.
  for (std::size_t before = at; before-- > 0;) {
    const auto includer = own_place_in(replaced(text_after(lines[before], " from "), ",", ":") + ":0");
    if (includer) return *includer;
  }
  return {};
}

// Not those that only lead through macros and templates.
std::string notes_after(const Strings& lines, std::size_t at) {
  constexpr std::size_t most_notes = 3;
  Strings notes;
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
  const Strings lines = lines_of(output);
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

// Linkers differ in their words.
const Strings before_a_missing_symbol = {"undefined symbol: ", "undefined reference to `",
                                         "undefined reference to '", ":\n  \""};
const Strings before_a_doubled_symbol = {"duplicate symbol: ", "duplicate symbol '",
                                         "multiple definition of `", "multiple definition of '"};

std::string symbol_after(const Strings& phrases, const std::string& output) {
  for (const auto& phrase : phrases) {
    std::string symbol = first_line(text_after(output, phrase));
    if (symbol.empty()) continue;
    if (const auto files = symbol.rfind(".o: "); files != std::string::npos && phrase.ends_with(": "))
      symbol.erase(0, files + 4);
    symbol = text_before(text_before(symbol, "'"), "\", referenced from");
    return replaced(replaced(symbol, "[abi:cxx11]", ""),
                    "std::__cxx11::basic_string<char, std::char_traits<char>, std::allocator<char> >",
                    "std::string");
  }
  return "";
}

// Up to the line that begins the second error, and without the command that a build may have printed.
std::string first_error_in(const std::string& output) {
  std::string error;
  int errors = 0;
  for (const auto& line : lines_of(output)) {
    if (contains_any(line, before_a_missing_symbol + before_a_doubled_symbol) && ++errors > 1) break;
    if (!contains(line, " -o ") && !contains(line, "] Building ")) error += line + "\n";
  }
  return error;
}

// An object is named after its source.
Paths sources_named_in(const std::string& error, const Snapshot& code) {
  Paths sources = paths_of(code);
  std::erase_if(sources, [&](const auto& path) {
    return !contains_any(error, {"/" + path + ".o", " " + path + ".o", "(" + file_name_of(path) + ".o)"});
  });
  return sources;
}

std::string words_for_the_first(const std::string& output, const Paths& sources) {
  const std::string missing = symbol_after(before_a_missing_symbol, output);
  if (missing.starts_with("vtable for "))
    return "a virtual function of " + text_after(missing, "for ") + " has no body";
  if (!missing.empty())
    return missing + " is declared but not defined" +
           (sources.empty() ? "" : "\n  It is used in " + joined(sources, " and "));

  const std::string doubled = symbol_after(before_a_doubled_symbol, output);
  const std::string places = sources.empty() ? "" : "\n  in " + joined(sources, "\n  and in ");
  if (contains(doubled, "_Test::"))
    return "two files have a test called " + text_before(doubled, "_Test::") + places;
  if (!doubled.empty()) return replaced(doubled, "__odr_asan_gen_", "") + " is defined twice" + places;
  return clipped(trimmed(output), 400);
}

// Some test frameworks word a failure as a compiler words an error, but only a compiler gives the column.
bool is_a_compilers_error(const std::string& line) {
  const Strings place = split(text_before(replaced(line, ": fatal error: ", ": error: "), ": error: "), ':');
  return contains(line, " error: ") && place.size() >= 3 && whole_number(place.back()) &&
         whole_number(place[place.size() - 2]);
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
  const Strings signs = {"No space left on device",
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
  const Strings lines = lines_of(output);
  // The pair's own code may say any of that, and the compiler quotes it.
  const auto is_the_tools_own = [](const std::string& line) {
    return !line.starts_with(' ') &&
           (contains(line, "fatal error: ")
                ? !contains(line, ".h")
                : contains(line, ": ") && !own_place_in(line) && !contains(line, "symbol"));
  };
  return trimmed(output).empty() || std::ranges::any_of(lines, [&](const auto& line) {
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

Failure link_error_in(const std::string& linker_output, const Snapshot& code) {
  const Paths sources = sources_named_in(" " + first_error_in(linker_output), code);
  return {.file = sources.empty() ? "" : sources.front(),
          .message = link_error_label + words_for_the_first(linker_output, sources),
          .in_full = linker_output};
}

// It begins "CMake Error at tests/CMakeLists.txt:4 (add_executable):".
Failure cmake_error_in(const std::string& output) {
  if (!contains(output, "CMake Error")) return {.message = last_lines_of_a_build(output), .in_full = output};
  const std::string error = text_after(output, "CMake Error");
  const Strings place = split(text_before(text_after(first_line(error), " at "), " ("), ':');
  const std::string words =
      place.empty() && error.starts_with(':') ? error.substr(1) : text_after(error, "\n");
  Failure failure{
      .message = clipped(on_one_line(text_before(text_before(words, "Call Stack"), "\n\n\n")), 600),
      .in_full = output};
  if (place.size() < 2 || place[0].starts_with('/')) return failure;
  failure.file = place[0];
  failure.line = whole_number(place[1]).value_or(0);
  return failure;
}

std::vector<Failure> build_errors_in(const std::string& output, const Snapshot& code) {
  if (contains_any(output, {"ld returned", "linker command failed"})) return {link_error_in(output, code)};
  const Strings lines = lines_of(output);
  if (std::ranges::none_of(lines, is_a_compilers_error)) return {};

  // A build names files from the folder in which it runs the compiler.
  auto errors = errors_in(output);
  for (Failure& error : errors) {
    if (const Failure place = first_place_in(place_of(error), code); place.line > 0) error.file = place.file;
  }
  return errors;
}

std::string last_lines_of_a_build(const std::string& output) {
  Strings lines = lines_of(trimmed(output));
  std::erase_if(lines, [](const auto& line) {
    return line.starts_with("ninja: build stopped") || line.starts_with(": && ");
  });
  if (lines.size() > 10) lines.erase(lines.begin(), lines.end() - 10);
  return clipped(joined(lines, "\n"), 2000);
}

void require_no_trouble_with_the_machine(const Outcome& outcome) {
  if (outcome.end == Outcome::End::timed_out)
    throw Error("the build took too long, and was stopped: close other programs, and try again");
  if (outcome.end == Outcome::End::signalled ||
      contains_any(outcome.out,
                   {"Killed signal terminated program", "command: Killed", "No space left on device"}))
    throw Error(
        "the build could not finish, through no fault of your code: check the free memory and disk space, "
        "and try again");
  const Strings signs = {"Failed to clone repository", "Each download failed", "DOWNLOAD cannot compute hash",
                         "error: downloading"};
  for (const auto& line : lines_of(outcome.out)) {
    if (contains_any(line, signs))
      throw Error("the project could not download what it needs (" +
                  clipped(on_one_line(line + text_after(outcome.out, line)), 200) +
                  "): check the network, and try again");
  }
}

}  // namespace kata
