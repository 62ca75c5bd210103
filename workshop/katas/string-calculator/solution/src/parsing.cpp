#include "parsing.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace calculator {
namespace {

using Strings = std::vector<std::string>;

constexpr std::string_view header_mark = "//";

// The length of the longest separator that the text begins with, or 0 if there is none.
std::size_t separator_length(std::string_view text, const Strings& separators) {
  std::size_t longest = 0;
  for (const std::string& separator : separators) {
    if (text.starts_with(separator)) longest = std::max(longest, separator.size());
  }
  return longest;
}

Strings split(std::string_view text, const Strings& separators) {
  Strings parts;
  std::string part;
  while (!text.empty()) {
    const std::size_t length = separator_length(text, separators);
    if (length > 0) {
      parts.push_back(part);
      part.clear();
      text.remove_prefix(length);
    } else {
      part += text.front();
      text.remove_prefix(1);
    }
  }
  if (!part.empty()) parts.push_back(part);
  return parts;
}

Strings separators_named_in(std::string_view line) {
  const bool has_brackets = line.starts_with('[') && line.ends_with(']');
  if (!has_brackets) return {std::string(line)};
  const std::string_view inside = line.substr(1, line.size() - 2);
  return split(inside, {"]["});
}

}  // namespace

std::vector<int> numbers_in(std::string_view text) {
  Strings separators{",", "\n"};
  if (text.starts_with(header_mark)) {
    text.remove_prefix(header_mark.size());
    const std::size_t line_end = text.find('\n');
    const Strings named = separators_named_in(text.substr(0, line_end));
    separators.insert(separators.end(), named.begin(), named.end());
    text.remove_prefix(line_end + 1);
  }

  std::vector<int> numbers;
  for (const std::string& part : split(text, separators)) numbers.push_back(std::stoi(part));
  return numbers;
}

}  // namespace calculator
