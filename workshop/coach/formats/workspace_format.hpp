// The files in which a workspace describes itself. A mistake in one is thrown as an Error, with its line.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/error.hpp"
#include "model/files/layout.hpp"
#include "model/files/snapshot.hpp"
#include "text/text.hpp"

namespace kata {

Manifest manifest_in(const std::string& path, const std::string& text);
// That of a workspace's files.
Manifest manifest_of(const Snapshot& files);

// For files from a journal, whose kata.toml may be missing or half typed. Those are read as an exercise's.
Layout layout_of(const Snapshot& files);

// How a workspace is built. Its own CMake reads the same file, whose comments explain each part.
struct Recipe {
  static inline const std::string path = "cmake/recipe.toml";

  Names compilers;
  Strings endings;
  Strings flags;
  Strings checks;
  Strings checks_where_known;
};

Recipe recipe_in(const std::string& text);

// A table of a TOML file. Every mistake is thrown as an Error that begins "file:line:".
class TomlTable {
 public:
  // The file must have a `format`, which is not above the newest that its reader knows.
  static TomlTable parse(const std::string& path, const std::string& text, int newest_format);

  // A misspelt key would otherwise be passed over in silence.
  void allow_only(const Names& keys) const;

  std::string text(const std::string& key) const;
  std::string text_or(const std::string& key, const std::string& fallback) const;
  int positive_number(const std::string& key) const;
  bool flag(const std::string& key, bool unless_given = false) const;
  // These three are empty when the key is left out. The first keeps the blanks around each text.
  Strings exact_texts(const std::string& key) const;
  Strings texts(const std::string& key) const;
  std::vector<TomlTable> tables(const std::string& key) const;

  Error mistake(const std::string& key, const std::string& problem) const;

 private:
  struct Parsed;  // Keeps toml++'s large header out of this one.

  explicit TomlTable(std::shared_ptr<const Parsed> parsed) : parsed_(std::move(parsed)) {}

  std::shared_ptr<const Parsed> parsed_;
};

}  // namespace kata
