#pragma once

#include <string>
#include <vector>

#include "text/lists.hpp"
#include "text/pieces.hpp"

namespace kata {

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
  Pieces texts;
  for (const Line& line : lines) {
    texts.emplace_back();
    for (const Span& span : line.spans) texts.back() += span.text;
  }
  return joined(texts, "\n");
}

}  // namespace kata
