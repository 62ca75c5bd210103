#include "unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <memory>
#include <stdexcept>

namespace tennis {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

bool is_ascii(std::string_view text) {
  unsigned char bits = 0;
  for (const unsigned char byte : text) bits |= byte;
  return bits < 0x80;
}

}  // namespace

std::string normalized(std::string_view text) {
  // Normalizing a match would take longer than scoring it, and ASCII has only one spelling.
  if (is_ascii(text)) return std::string(text);

  constexpr auto options =
      static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_LUMP | UTF8PROC_IGNORE);
  utf8proc_uint8_t* mapped = nullptr;
  const auto length = utf8proc_map(bytes_of(text), std::ssize(text), &mapped, options);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  if (length < 0) throw std::invalid_argument("this is not UTF-8: save or type it as UTF-8");
  return {mapped, mapped + length};
}

bool equal_but_for_case(std::string_view one, std::string_view other) {
  return std::equal(
      one.begin(), one.end(), other.begin(), other.end(),
      [](unsigned char left, unsigned char right) { return std::tolower(left) == std::tolower(right); });
}

std::size_t width_of(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) {
    utf8proc_int32_t character = 0;
    const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
    if (length < 0) return width + text.size();
    width += utf8proc_charwidth(character);
    text.remove_prefix(length);
  }
  return width;
}

}  // namespace tennis
