#include "model/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <charconv>

namespace kata {
namespace {

bool continues_a_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

// The number of bytes in the first `width` characters.
std::size_t bytes_within(std::string_view text, std::size_t width) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!continues_a_character(text[at]) && width-- == 0) return at;
  }
  return text.size();
}

}  // namespace

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool includes(const Words& words, std::string_view word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Words split(std::string_view text, char separator) {
  Words pieces;
  while (!text.empty()) {
    const auto end = std::min(text.find(separator), text.size());
    pieces.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

Words lines_of(std::string_view text) { return split(replaced(std::string(text), "\r\n", "\n"), '\n'); }

std::string first_line(std::string_view text) { return std::string(text.substr(0, text.find('\n'))); }

std::string line_at(std::string_view text, int number) {
  const Words lines = lines_of(text);
  return number >= 1 && number <= std::ssize(lines) ? lines[number - 1] : "";
}

std::string joined(const Words& words, std::string_view separator) {
  std::string text;
  for (const auto& word : words) text.append(&word == words.data() ? "" : separator).append(word);
  return text;
}

std::string trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const auto begin = text.find_first_not_of(blanks);
  if (begin == std::string_view::npos) return "";
  return std::string(text.substr(begin, text.find_last_not_of(blanks) - begin + 1));
}

std::string lowercase(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

std::string replaced(const std::string& text, std::string_view old_part, std::string_view new_part) {
  std::string result;
  std::size_t from = 0;
  for (auto at = text.find(old_part); at != std::string::npos; at = text.find(old_part, from)) {
    result.append(text, from, at - from).append(new_part);
    from = at + old_part.size();
  }
  return from == 0 ? text : result.append(text, from);
}

std::optional<int> whole_number(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

std::string printable(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool two_byte_control = safe.ends_with('\xC2') && byte >= 0x80 && byte < 0xA0;
    if (two_byte_control) {
      safe.back() = '?';
    } else if (letter == '\t') {
      safe += "  ";
    } else {
      safe += letter != '\n' && std::iscntrl(byte) ? '?' : letter;
    }
  }
  return safe;
}

std::size_t width_of(std::string_view text) {
  return text.size() - std::count_if(text.begin(), text.end(), continues_a_character);
}

std::string clipped(std::string_view text, std::size_t width) {
  if (bytes_within(text, width) == text.size()) return std::string(text);
  return std::string(text.substr(0, bytes_within(text, width - 1))) + "…";
}

Words wrapped(std::string_view line, std::size_t width) {
  Words lines;
  for (auto fits = bytes_within(line, width); fits < line.size(); fits = bytes_within(line, width)) {
    const auto space = line.rfind(' ', fits);
    const bool at_a_space = space != std::string_view::npos && space > fits / 2;
    lines.emplace_back(line.substr(0, at_a_space ? space : fits));
    line.remove_prefix(at_a_space ? space + 1 : fits);
  }
  lines.emplace_back(line);
  return lines;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string spoken(std::chrono::milliseconds duration) {
  const auto seconds = duration.count() / 1000;
  if (seconds < 60) return fmt::format("{} s", seconds);
  if (seconds < 7200) return fmt::format("{} min", seconds / 60);
  return fmt::format("{} h", seconds / 3600);
}

std::string shell_word(const std::string& word) {
  const auto is_plain = [](unsigned char byte) {
    return std::isalnum(byte) || byte >= 0x80 ||
           contains("/._-+:@=", std::string(1, static_cast<char>(byte)));
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), is_plain)) return word;
  return "'" + replaced(word, "'", "'\\''") + "'";
}

std::string digest(std::string_view text) {
  return fmt::format("{:016x}", std::hash<std::string_view>{}(text));
}

}  // namespace kata
