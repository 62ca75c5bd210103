#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/error.hpp"
#include "model/names.hpp"
#include "text/pieces.hpp"

namespace kata {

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
  Pieces exact_texts(const std::string& key) const;
  Pieces texts(const std::string& key) const;
  std::vector<TomlTable> tables(const std::string& key) const;

  Error mistake(const std::string& key, const std::string& problem) const;

 private:
  struct Parsed;  // Keeps toml++'s large header out of this one.

  explicit TomlTable(std::shared_ptr<const Parsed> parsed) : parsed_(std::move(parsed)) {}

  std::shared_ptr<const Parsed> parsed_;
};

}  // namespace kata
