#include "adapters/cmake/preamble.hpp"

#include <algorithm>
#include <filesystem>

#include "text/pieces.hpp"

namespace kata {
namespace {

// The lines up to the first that is neither blank, a comment nor a directive.
Pieces opening_directives_of(const std::string& text) {
  Pieces directives;
  bool is_in_a_comment = false;
  for (const auto& raw : lines_of(text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text)) {
    const std::string line = trimmed(raw);
    if (line.ends_with('\\')) break;
    if (is_in_a_comment || line.starts_with("/*")) {
      is_in_a_comment = !contains(line, "*/");
      if (!text_after(line, "*/").empty()) break;
    } else if (line.starts_with('#') && !contains(line, "/*")) {
      directives.push_back(on_one_line(text_before(line.substr(1), " //")));
    } else if (!line.empty() && !line.starts_with("//")) {
      break;
    }
  }
  return directives;
}

bool has_a_guard(const std::string& header) {
  const Pieces directives = opening_directives_of(header);
  if (!directives.empty() && directives[0] == "pragma once") return true;
  const bool ends_with_it = trimmed(header).substr(trimmed(header).rfind('\n') + 1).starts_with("#endif");
  return directives.size() > 1 && directives[0].starts_with("ifndef ") && ends_with_it &&
         (directives[1] + " ").starts_with("define " + text_after(directives[0], " ") + " ");
}

bool is_a_framework(const std::string& header) {
  return contains_any(header, {"gtest/gtest.h", "gmock/gmock.h", "catch2/", "catch.hpp", "doctest.h"});
}

// A header of the system's has one.
bool can_be_included_twice(const std::string& header, const Snapshot& code) {
  const std::string name = "/" + std::filesystem::path(header).filename().string();
  return is_a_framework(header) || std::all_of(code.begin(), code.end(), [&](const auto& file) {
           return !("/" + file.first).ends_with(name) || has_a_guard(file.second.text);
         });
}

}  // namespace

std::string preamble_of(const std::string& path, const Snapshot& code, const std::string& root) {
  std::string read;
  std::string preamble;
  for (const auto& directive : opening_directives_of(code.at(path).text)) {
    // A setting of the framework's is the same when the file says it again.
    if (directive.starts_with("define CATCH_CONFIG_") || directive.starts_with("define DOCTEST_CONFIG_")) {
      read += "#" + directive + "\n";
      continue;
    }
    const std::string spelled = trimmed(text_after(directive, "include"));
    if (!directive.starts_with("include") || !(spelled.ends_with('>') || spelled.ends_with('"')) ||
        spelled.size() < 3)
      break;
    const std::string header = spelled.substr(1, spelled.size() - 2);
    if (!can_be_included_twice(header, code)) break;
    const std::string beside = (std::filesystem::path(path).parent_path() / header).lexically_normal();
    const bool is_beside = spelled.starts_with('"') && code.contains(beside);
    read += "#include " +
            (is_beside ? '"' + (std::filesystem::path(root) / beside).string() + '"' : spelled) + "\n";
    if (is_a_framework(header)) preamble = read;
  }
  return preamble;
}

}  // namespace kata
