#include "adapters/tools/cmake_output.hpp"

#include <algorithm>

#include "adapters/tools/compiler_output.hpp"
#include "model/source/source_text.hpp"
#include "text/columns.hpp"

namespace kata {
namespace {

// Some test frameworks word a failure as a compiler words an error, but only a compiler gives the column.
bool is_a_compilers_error(const std::string& line) {
  const Strings place = split(text_before(replaced(line, ": fatal error: ", ": error: "), ": error: "), ':');
  return contains(line, " error: ") && place.size() >= 3 && whole_number(place.back()) &&
         whole_number(place[place.size() - 2]);
}

}  // namespace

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
  if (std::none_of(lines.begin(), lines.end(), is_a_compilers_error)) return {};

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
