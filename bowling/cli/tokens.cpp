#include "tokens.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <string>
#include <utility>

#include "scoring/typed_text.hpp"

namespace bowling {
namespace {

// Not std::from_chars, which libc++ long had only for integers.
std::optional<double> value_of(std::string_view token) {
  const std::string text(token);
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  return end == text.c_str() + text.size() ? std::optional(value) : std::nullopt;
}

}  // namespace

Tokens tokens_of(std::string_view text) {
  const auto divider_at = [&](std::size_t at) {
    return text[at] == '|' ? 1 : scoring::separator_at(text.substr(at));
  };
  const auto is_bracket = [&](std::size_t at) { return text[at] == '[' || text[at] == ']'; };
  Tokens tokens;
  while (!text.empty()) {
    std::size_t length = 0;
    while (length < text.size() && divider_at(length) == 0 && !is_bracket(length)) ++length;
    if (is_bracket(0)) length = 1;
    if (length > 0) tokens.push_back(text.substr(0, length));
    text.remove_prefix(length > 0 ? length : divider_at(0));
  }
  return tokens;
}

std::vector<Tokens> groups_of(std::string_view text, char divider) {
  if (text.find(divider) == std::string_view::npos) return {};
  std::vector<Tokens> groups;
  bool has_company = false;
  for (std::size_t begin = 0; begin < text.size();) {
    const std::size_t end = std::min(text.find(divider, begin), text.size());
    Tokens group = tokens_of(text.substr(begin, end - begin));
    has_company = has_company || group.size() > 1;
    if (!group.empty()) groups.push_back(std::move(group));
    begin = end + 1;
  }
  if (groups.size() < 2 || !has_company) return {};
  return groups;
}

bool is_integer(std::string_view token) {
  if (token.starts_with('-')) token.remove_prefix(1);
  return !token.empty() && token.find_first_not_of("0123456789") == std::string_view::npos;
}

bool is_decimal(std::string_view token) {
  const std::size_t end_of_whole = token.find_first_of(".eE");
  return end_of_whole != std::string_view::npos && is_integer(token.substr(0, end_of_whole)) &&
         value_of(token);
}

bool is_number(std::string_view token) { return is_integer(token) || is_decimal(token); }

std::optional<int> whole_number_in(std::string_view token) {
  const std::optional<double> value = is_number(token) ? value_of(token) : std::nullopt;
  if (!value || std::abs(*value) > std::numeric_limits<int>::max() || *value != std::trunc(*value))
    return std::nullopt;
  return static_cast<int>(*value);
}

}  // namespace bowling
