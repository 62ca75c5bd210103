#include "text/text.hpp"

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
  return text.size() - std::ranges::count_if(text, continues_a_character);
}

std::string clipped(std::string_view text, std::size_t width) {
  if (bytes_within(text, width) == text.size()) return std::string(text);
  return std::string(text.substr(0, bytes_within(text, width - 1))) + "…";
}

Strings wrapped(std::string_view line, std::size_t width) {
  Strings lines;
  for (auto fits = bytes_within(line, width); fits < line.size(); fits = bytes_within(line, width)) {
    const auto space = line.rfind(' ', fits);
    const bool at_a_space = space != std::string_view::npos && space > fits / 2;
    lines.emplace_back(line.substr(0, at_a_space ? space : fits));
    line.remove_prefix(at_a_space ? space + 1 : fits);
  }
  lines.emplace_back(line);
  return lines;
}

std::string without_colours(std::string_view text) {
  std::string plain;
  for (auto escape = text.find("\x1b["); escape != std::string_view::npos; escape = text.find("\x1b[")) {
    plain += text.substr(0, escape);
    const auto last = text.find_first_not_of("0123456789;", escape + 2);
    text.remove_prefix(std::min(last, text.size() - 1) + 1);
  }
  return plain + std::string(text);
}

}  // namespace kata
