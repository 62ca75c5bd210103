#include "adapters/cmake/cmake_text.hpp"

#include <algorithm>

namespace kata {
namespace {

// The arguments of each call of a command, which is given in lower case.
Pieces calls_of(const std::string& command, const std::string& text) {
  const std::string lower = lowercase(text);
  Pieces calls;
  for (auto at = lower.find(command); at != std::string::npos; at = lower.find(command, at + 1)) {
    const auto bracket = lower.find_first_not_of(" \t", at + command.size());
    const bool begins_a_word = at == 0 || std::isspace(static_cast<unsigned char>(lower[at - 1]));
    if (begins_a_word && bracket != std::string::npos && lower[bracket] == '(')
      calls.push_back(
          on_one_line(replaced(text_before(std::string_view(text).substr(bracket + 1), ")"), "\"", "")));
  }
  return calls;
}

std::string without_comments(const std::string& text) {
  std::string code;
  for (const auto& line : lines_of(text)) code += trimmed(line).starts_with('#') ? "" : line + "\n";
  return code;
}

}  // namespace

std::string project_name_in(const std::string& cmake_lists) {
  const Pieces calls = calls_of("project", without_comments(cmake_lists));
  return calls.empty() || contains(text_before(calls.front(), " "), "$") ? ""
                                                                         : text_before(calls.front(), " ");
}

}  // namespace kata
