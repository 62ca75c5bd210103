#include "model/source/source.hpp"

#include <filesystem>
#include <set>
#include <utility>

namespace kata {
namespace {

// Without their #, up to the first line that is neither blank, a comment nor a directive.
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

bool sets_a_macro(const std::string& line) {
  return trimmed(line).starts_with('#') && contains_any(line, {"define ", "undef "});
}

bool is_a_framework(const std::string& header) {
  return contains_any(header, {"gtest/gtest.h", "gmock/gmock.h", "catch2/", "catch.hpp", "doctest.h"});
}

class OpeningReader {
 public:
  OpeningReader(const Snapshot& code, const Paths& folders, const std::string& root)
      : code_(code), folders_(folders), root_(root) {}

  // False if the file may change what a later header means: it has a macro, or a directive that is no plain
  // include.
  bool read(const std::string& path, bool is_a_header) {
    if (!begun_.insert(path).second) return true;
    Strings directives = opening_directives_of(code_.at(path).text);
    const bool has_a_guard = directives.size() > 1 && directives[0].starts_with("ifndef ") &&
                             directives[1] == "define " + text_after(directives[0], " ");
    if (has_a_guard) directives.erase(directives.begin(), directives.begin() + 2);
    if (is_a_header && !has_a_guard && !includes(directives, "pragma once")) can_be_read_twice_ = false;
    for (const auto& directive : directives) {
      const bool is_harmless =
          includes({"pragma once", "if __has_include(<gmock/gmock.h>)", "endif"}, directive);
      if (!is_harmless && !follow(directive, path, is_a_header)) return false;
    }
    const Strings lines = lines_of(code_.at(path).text);
    return std::ranges::count_if(lines, sets_a_macro) == (has_a_guard ? 1 : 0);
  }

  Opening opening;

 private:
  bool follow(const std::string& directive, const std::string& path, bool is_in_a_header) {
    // A setting of the framework's is the same when the file says it again.
    if (!is_in_a_header &&
        (directive.starts_with("define CATCH_CONFIG_") || directive.starts_with("define DOCTEST_CONFIG_"))) {
      lines_ += "#" + directive + "\n";
      return true;
    }
    std::string spelled = trimmed(text_after(directive, "include"));
    if (!directive.starts_with("include") || spelled.size() < 3 ||
        !(spelled.ends_with('>') || spelled.ends_with('"')))
      return false;
    const std::string name = spelled.substr(1, spelled.size() - 2);
    const std::string beside =
        spelled.starts_with('"') ? own_header(name, {std::filesystem::path(path).parent_path()}) : "";
    const std::string own = beside.empty() ? own_header(name, folders_) : beside;
    if (!beside.empty()) spelled = '"' + root_ + "/" + beside + '"';

    if (own.empty() || is_a_framework(name)) {
      if (!includes(opening.libraries, name)) opening.libraries.push_back(name);
      ends_in_a_framework_ = ends_in_a_framework_ || is_a_framework(name);
    } else {
      const bool is_plain = read(own, /*is_a_header=*/true);
      opening.own_headers.try_emplace(own, opening.libraries.size());
      if (!is_plain) return false;
      own_texts_ += code_.at(own).text;
      spelled += "  // " + digest(own_texts_);  // So that the preamble changes with its own headers.
    }
    if (is_in_a_header) return true;
    lines_ += "#include " + spelled + "\n";
    if (std::exchange(ends_in_a_framework_, false) && can_be_read_twice_) opening.preamble = lines_;
    return true;
  }

  std::string own_header(const std::string& name, const Paths& places) const {
    for (const auto& place : places) {
      std::string path = (std::filesystem::path(place) / name).lexically_normal();
      if (code_.contains(path)) return path;
    }
    return "";
  }

  const Snapshot& code_;
  const Paths& folders_;
  const std::string& root_;
  std::set<std::string> begun_;
  std::string lines_;
  std::string own_texts_;
  bool can_be_read_twice_ = true;
  bool ends_in_a_framework_ = false;
};

}  // namespace

Paths Opening::headers_helped_by(const Strings& precompiled) const {
  Paths helped;
  for (const auto& [header, count] : own_headers) {
    const auto later = libraries.begin() + static_cast<std::ptrdiff_t>(count);
    if (std::find_first_of(later, libraries.end(), precompiled.begin(), precompiled.end()) != libraries.end())
      helped.push_back(header);
  }
  return helped;
}

Opening opening_of(const Paths& files, const Snapshot& code, const Paths& folders, const std::string& root) {
  OpeningReader reader(code, folders, root);
  for (const auto& file : files) {
    if (!reader.read(file, /*is_a_header=*/false)) break;
  }
  return reader.opening;
}

std::vector<Failure> misspelt_includes(const Paths& files_read, const Snapshot& code) {
  std::vector<Failure> mistakes;
  for (const auto& read : files_read) {
    const std::string typed = std::filesystem::path(read).lexically_normal();
    for (const auto& path : code.contains(typed) ? Paths{} : paths_of(code)) {
      if (lowercase(path) == lowercase(typed))
        mistakes.push_back({.file = path,
                            .message = "This file is included as " + typed +
                                       ". On other laptops letter case counts: spell it as it is named"});
    }
  }
  return mistakes;
}

}  // namespace kata
