#pragma once

#include <algorithm>
#include <cctype>
#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kata {

using Strings = std::vector<std::string>;

bool contains(std::string_view text, std::string_view part);
bool contains_any(std::string_view text, const Strings& parts);
// Empty when the marker is not there.
std::string text_after(std::string_view text, std::string_view marker);
// The whole text when the marker is not there.
std::string text_before(std::string_view text, std::string_view marker);

// A separator at the very end starts no further piece.
Strings split(std::string_view text, char separator);
Strings lines_of(std::string_view text);
std::string first_line(std::string_view text);
// Counts from 1; a line that is not there is empty.
std::string line_at(std::string_view text, int number);
std::string joined(const Strings& pieces, std::string_view separator);

std::string trimmed(std::string_view text);
// Each run of blanks and line ends becomes one blank.
std::string on_one_line(std::string_view text);
std::string lowercase(std::string text);
std::string replaced(std::string_view text, std::string_view old_part, std::string_view new_part);
std::optional<int> whole_number(std::string_view text);

inline bool includes(const std::vector<std::string>& list, std::string_view item) {
  return std::find(list.begin(), list.end(), item) != list.end();
}

template <typename Item>
std::vector<Item>& operator+=(std::vector<Item>& list, const std::vector<Item>& more) {
  list.insert(list.end(), more.begin(), more.end());
  return list;
}

template <typename Item>
std::vector<Item> operator+(std::vector<Item> list, const std::vector<Item>& more) {
  return std::move(list += more);
}

using Sentences = std::vector<std::string>;

// "1 line", "2 lines"
inline std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

using Duration = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Duration>;

// "4:05", rounded up, so that 0:00 means that the time is over.
inline std::string as_a_clock(Duration duration) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(duration).count();
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

// "40 s", "3 min", "2 h"
inline std::string spoken(Duration duration) {
  const auto seconds = duration.count() / 1000;
  if (seconds < 60) return std::to_string(seconds) + " s";
  return seconds < 7200 ? std::to_string(seconds / 60) + " min" : std::to_string(seconds / 3600) + " h";
}

inline std::string shell_word(const std::string& word) {
  const auto is_plain = [](unsigned char byte) {
    return std::isalnum(byte) || byte >= 0x80 ||
           contains("/._-+:@=", std::string(1, static_cast<char>(byte)));
  };
  if (!word.empty() && std::ranges::all_of(word, is_plain)) return word;
  return "'" + replaced(word, "'", "'\\''") + "'";
}

// How the coach is called from where the user stands: kata("undo 7") may be "./kata undo 7".
struct Spelling {
  std::string program = "kata";

  std::string operator()(const std::string& arguments) const { return program + " " + arguments; }
};

// Splits at blanks, and takes off the double quotes and backslashes that compiler drivers and CMake print.
Strings arguments_in(const std::string& command_line);

// The rest fits UTF-8 text into the columns of a terminal.

// Control characters but the newline become '?', so that nobody's text can steer a terminal.
std::string printable(std::string_view text);
// Without the escape sequences that colour a terminal.
std::string without_colours(std::string_view text);

std::size_t width_of(std::string_view text);
std::string clipped(std::string_view text, std::size_t width);
Strings wrapped(std::string_view line, std::size_t width);

enum class Tone { plain, strong, faint, green, red, amber, on_green, on_red, on_amber };

struct Span {
  std::string text;
  Tone tone = Tone::plain;
};

// A line for a terminal. Its text is only ever text: escape sequences come from the tones alone.
struct Line {
  Line(std::string text = "", Tone tone = Tone::plain) : spans{{std::move(text), tone}} {}
  Line(const char* text) : Line(std::string(text)) {}

  Line& add(std::string text, Tone tone = Tone::plain) {
    spans.push_back({std::move(text), tone});
    return *this;
  }

  std::vector<Span> spans;
};

using Lines = std::vector<Line>;

inline Lines indented(const std::string& text, Tone tone = Tone::plain) {
  Lines lines;
  for (const auto& line : lines_of(text)) lines.emplace_back("  " + line, tone);
  return lines;
}

inline std::string plain_text_of(const Lines& lines) {
  Strings texts;
  for (const Line& line : lines) {
    texts.emplace_back();
    for (const Span& span : line.spans) texts.back() += span.text;
  }
  return joined(texts, "\n");
}

}  // namespace kata
