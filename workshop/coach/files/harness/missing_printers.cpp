// A GoogleTest that was built as C++17 lacks these, and the precompiled header's code names them.
#include <cstddef>
#include <ostream>
#include <string>
#include <string_view>

// NOLINTBEGIN(readability-identifier-naming): the names are GoogleTest's.
namespace testing::internal {

// This one is for GoogleTest 1.18 and later, and the next for earlier ones.
__attribute__((weak)) void PrintU8StringTo(std::u8string_view text, std::ostream* out) {
  *out << std::string(text.begin(), text.end());
}

__attribute__((weak)) void PrintU8StringTo(const std::u8string& text, std::ostream* out) {
  PrintU8StringTo(std::u8string_view(text), out);
}

__attribute__((weak)) void PrintTo(const char8_t* text, std::ostream* out) {
  PrintU8StringTo(std::u8string_view(text), out);
}

__attribute__((weak)) void UniversalPrintArray(const char8_t* text, std::size_t size, std::ostream* out) {
  PrintU8StringTo(std::u8string_view(text, size), out);
}

}  // namespace testing::internal
// NOLINTEND(readability-identifier-naming)
