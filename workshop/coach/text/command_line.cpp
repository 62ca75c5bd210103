#include "text/command_line.hpp"

#include <utility>

namespace kata {

Strings arguments_in(const std::string& command_line) {
  Strings arguments;
  bool is_in_quotes = false;
  bool is_in_a_word = false;
  for (std::size_t at = 0; at < command_line.size(); ++at) {
    const char letter = command_line[at];
    const bool ends_a_word = !is_in_quotes && std::isspace(static_cast<unsigned char>(letter));
    if (!std::exchange(is_in_a_word, !ends_a_word) && !ends_a_word) arguments.emplace_back();
    if (letter == '"') is_in_quotes = !is_in_quotes;
    if (letter == '"' || ends_a_word) continue;
    arguments.back() += letter == '\\' && at + 1 < command_line.size() ? command_line[++at] : letter;
  }
  return arguments;
}

}  // namespace kata
