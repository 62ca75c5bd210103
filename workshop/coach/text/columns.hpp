// Fitting UTF-8 text into the columns of a terminal.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "text/strings.hpp"

namespace kata {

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
