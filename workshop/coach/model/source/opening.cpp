#include "model/source/opening.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

namespace kata {
namespace {

// Those that cannot change what a later header means.
Strings without_guards(Strings directives) {
  if (directives.size() > 1 && directives[0].starts_with("ifndef ") &&
      directives[1] == "define " + text_after(directives[0], " "))
    directives.erase(directives.begin(), directives.begin() + 2);
  std::erase_if(directives, [](const std::string& directive) {
    return includes({"pragma once", "if __has_include(<gmock/gmock.h>)", "endif"}, directive);
  });
  return directives;
}

struct OpeningReader {
  const Snapshot& code;
  const Paths& folders;
  Opening opening{};
  std::set<std::string> begun{};

  std::string own_header(const std::string& name, const Paths& places) const {
    for (const auto& place : places) {
      std::string path = (std::filesystem::path(place) / name).lexically_normal();
      if (code.contains(path)) return path;
    }
    return "";
  }

  // False at the first directive that is no plain include.
  bool read(const std::string& path) {
    if (!begun.insert(path).second) return true;
    const Strings directives = without_guards(opening_directives_of(code.at(path).text));
    return std::all_of(directives.begin(), directives.end(),
                       [&](const auto& each) { return follow(each, path); });
  }

  bool follow(const std::string& directive, const std::string& path) {
    const std::string spelled = trimmed(text_after(directive, "include"));
    if (!directive.starts_with("include") || spelled.size() < 3 ||
        !(spelled.ends_with('>') || spelled.ends_with('"')))
      return false;
    const std::string name = spelled.substr(1, spelled.size() - 2);
    const Paths beside =
        spelled.starts_with('"') ? Paths{std::filesystem::path(path).parent_path()} : Paths{};
    const std::string own = own_header(name, beside + folders);
    if (own.empty() && !includes(opening.libraries, name)) opening.libraries.push_back(name);
    if (own.empty()) return true;
    const bool is_plain = read(own);
    opening.own_headers.try_emplace(own, opening.libraries.size());
    return is_plain;
  }
};

}  // namespace

Strings opening_directives_of(const std::string& text) {
  Strings directives;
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

Paths Opening::headers_helped_by(const Names& precompiled) const {
  Paths helped;
  for (const auto& [header, count] : own_headers) {
    if (std::find_first_of(libraries.begin() + static_cast<std::ptrdiff_t>(count), libraries.end(),
                           precompiled.begin(), precompiled.end()) != libraries.end())
      helped.push_back(header);
  }
  return helped;
}

Opening opening_of(const Paths& files, const Snapshot& code, const Paths& folders) {
  OpeningReader reader{code, folders};
  for (const auto& file : files) {
    if (!reader.read(file)) break;
  }
  return reader.opening;
}

}  // namespace kata
