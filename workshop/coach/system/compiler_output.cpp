#include "system/compiler_output.hpp"

#include <optional>

namespace kata {
namespace {

// Reads "tests/a.cpp:12:3: rest". Only the pair's own files have relative paths.
std::optional<Failure> own_place_in(const std::string& line) {
  const Words parts = split(line, ':');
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
Failure own_place_near(const Words& lines, std::size_t at) {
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

std::vector<Failure> diagnostics_in(const std::string& output, const std::string& label) {
  std::vector<Failure> found;
  const Words lines = lines_of(output);
  for (std::size_t at = 0; at < lines.size() && found.size() < 20; ++at) {
    const auto label_at = lines[at].find(label);
    const auto own_place = own_place_in(lines[at]);
    const bool quotes_code = !own_place && !lines[at].starts_with('/');
    if (label_at == std::string::npos || quotes_code) continue;
    found.push_back(own_place ? *own_place : own_place_near(lines, at));
    found.back().message = clipped(lines[at].substr(label_at + label.size()), 400);
  }
  return found;
}

// The symbol that follows one of the phrases, which differ from linker to linker.
std::string symbol_after(const std::string& output, const Words& phrases) {
  for (const auto& phrase : phrases) {
    const auto at = output.find(phrase);
    if (at == std::string::npos) continue;
    std::string symbol = first_line(output.substr(at + phrase.size()));
    if (const auto files = symbol.rfind(".o: "); files != std::string::npos && phrase.ends_with(": "))
      symbol.erase(0, files + 4);
    return replaced(symbol.substr(0, symbol.find('\'')), "[abi:cxx11]", "");
  }
  return "";
}

}  // namespace

std::vector<Failure> errors_in(const std::string& compiler_output) {
  auto errors = diagnostics_in(compiler_output, "error: ");
  if (errors.empty()) errors.push_back({.message = clipped(trimmed(compiler_output), 400)});
  return errors;
}

std::vector<Failure> warnings_in(const std::string& compiler_output) {
  return diagnostics_in(compiler_output, "warning: ");
}

Failure link_error_in(const std::string& linker_output) {
  const std::string missing = symbol_after(
      linker_output, {"undefined symbol: ", "undefined reference to `", "undefined reference to '"});
  if (!missing.empty()) return {.message = missing + " is declared but not defined: give it a body in src/"};
  const std::string doubled = symbol_after(
      linker_output, {"duplicate symbol: ", "multiple definition of `", "multiple definition of '"});
  if (const auto suffix = doubled.find("_Test::"); suffix != std::string::npos) {
    return {.message = "two files have a test called " + doubled.substr(0, suffix) + ": rename one"};
  }
  if (!doubled.empty()) {
    return {.message = doubled + " is defined twice: keep one body, in a .cpp file or marked inline"};
  }
  return {.message = clipped(trimmed(linker_output), 400)};
}

}  // namespace kata
