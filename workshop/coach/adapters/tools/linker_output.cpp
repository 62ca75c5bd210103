#include "adapters/tools/linker_output.hpp"

#include <algorithm>
#include "model/code.hpp"
#include "text/columns.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

// Linkers differ in their words.
const Pieces before_a_missing_symbol = {"undefined symbol: ", "undefined reference to `",
                                        "undefined reference to '", ":\n  \""};
const Pieces before_a_doubled_symbol = {"duplicate symbol: ", "duplicate symbol '",
                                        "multiple definition of `", "multiple definition of '"};

std::string symbol_after(const Pieces& phrases, const std::string& output) {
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

}  // namespace

Failure link_error_in(const std::string& linker_output, const Snapshot& code) {
  const Paths sources = sources_named_in(" " + first_error_in(linker_output), code);
  return {.file = sources.empty() ? "" : sources.front(),
          .message = link_error_label + words_for_the_first(linker_output, sources),
          .in_full = linker_output};
}

}  // namespace kata
