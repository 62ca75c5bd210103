#include "adapters/git/ignore_rules.hpp"

#include <fnmatch.h>

#include <optional>

namespace kata {
namespace {

// Nothing when the rule is about somewhere else.
std::optional<std::string> pattern_seen_from(const Pieces& way, std::string pattern) {
  const bool is_anchored = contains(pattern.substr(0, pattern.size() - 1), "/");
  if (!is_anchored) return pattern;
  if (pattern.starts_with('/')) pattern.erase(0, 1);
  for (const auto& folder : way) {
    if (pattern.starts_with("**/")) return pattern;
    if (fnmatch(text_before(pattern, "/").c_str(), folder.c_str(), 0) != 0) return std::nullopt;
    pattern = text_after(pattern, "/");
  }
  return pattern.empty() ? std::nullopt : std::optional("/" + pattern);
}

}  // namespace

Pieces rules_seen_from(const Pieces& way, const std::string& gitignore) {
  Pieces rules;
  for (const auto& line : lines_of(gitignore)) {
    if (trimmed(line).empty() || line.starts_with('#')) continue;
    const std::string negation = line.starts_with('!') ? "!" : "";
    if (const auto pattern = pattern_seen_from(way, line.substr(negation.size())))
      rules.push_back(negation + *pattern);
  }
  return rules;
}

std::string rule_for(const std::string& path) {
  std::string rule = "/";
  for (const char letter : path) {
    if (contains("\\*?[ ", {&letter, 1})) rule += '\\';
    rule += letter == '\n' ? '?' : letter;
  }
  return rule;
}

}  // namespace kata
