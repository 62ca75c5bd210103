#include "text/text.hpp"

#include <charconv>
#include <utility>

namespace kata {

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool contains_any(std::string_view text, const Strings& parts) {
  return std::ranges::any_of(parts, [&](const auto& part) { return contains(text, part); });
}

std::string text_after(std::string_view text, std::string_view marker) {
  const auto at = text.find(marker);
  return at == std::string_view::npos ? "" : std::string(text.substr(at + marker.size()));
}

std::string text_before(std::string_view text, std::string_view marker) {
  return std::string(text.substr(0, text.find(marker)));
}

Strings split(std::string_view text, char separator) {
  Strings pieces;
  while (!text.empty()) {
    const auto end = std::min(text.find(separator), text.size());
    pieces.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

Strings lines_of(std::string_view text) { return split(replaced(text, "\r\n", "\n"), '\n'); }

std::string first_line(std::string_view text) { return text_before(text, "\n"); }

std::string line_at(std::string_view text, int number) {
  const Strings lines = lines_of(text);
  return number >= 1 && number <= std::ssize(lines) ? lines[number - 1] : "";
}

std::string joined(const Strings& pieces, std::string_view separator) {
  std::string text;
  for (const auto& piece : pieces) text.append(&piece == pieces.data() ? "" : separator).append(piece);
  return text;
}

std::string trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const auto begin = text.find_first_not_of(blanks);
  if (begin == std::string_view::npos) return "";
  return std::string(text.substr(begin, text.find_last_not_of(blanks) - begin + 1));
}

std::string on_one_line(std::string_view text) {
  std::string line;
  for (const char letter : text) {
    const bool is_blank = std::isspace(static_cast<unsigned char>(letter)) != 0;
    if (!is_blank || !line.ends_with(' ')) line += is_blank ? ' ' : letter;
  }
  return trimmed(line);
}

std::string lowercase(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

std::string replaced(std::string_view text, std::string_view old_part, std::string_view new_part) {
  std::string result;
  for (auto at = text.find(old_part); at != std::string_view::npos; at = text.find(old_part)) {
    result.append(text.substr(0, at)).append(new_part);
    text.remove_prefix(at + old_part.size());
  }
  return result.append(text);
}

std::optional<int> whole_number(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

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
