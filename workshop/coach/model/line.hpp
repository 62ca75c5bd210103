#pragma once

#include <string>
#include <vector>

#include "model/run.hpp"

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

inline Lines& operator+=(Lines& lines, const Lines& more) {
  lines.insert(lines.end(), more.begin(), more.end());
  return lines;
}

inline Lines indented(const std::string& text, Tone tone = Tone::plain) {
  Lines lines;
  for (const auto& line : lines_of(text)) lines.emplace_back("  " + line, tone);
  return lines;
}

inline Tone tone_of(Verdict verdict) {
  if (verdict == Verdict::green) return Tone::green;
  return verdict == Verdict::red ? Tone::red : Tone::amber;
}

// Each verdict has a shape of its own, so that a strip reads without colour.
inline Span symbol_of(Verdict verdict) {
  return {Words{"✓", "✗", "?"}.at(static_cast<int>(verdict)), tone_of(verdict)};
}

}  // namespace kata
