// A GoogleTest that was built as C++17 lacks these, and the precompiled header's code names them.
#include <cstddef>
#include <ostream>
#include <string>

// NOLINTBEGIN(readability-identifier-naming): the names are GoogleTest's.
namespace testing::internal {

__attribute__((weak)) void PrintU8StringTo(const std::u8string& text, std::ostream* out) {
  *out << std::string(text.begin(), text.end());
}

__attribute__((weak)) void PrintTo(const char8_t* text, std::ostream* out) { PrintU8StringTo(text, out); }

__attribute__((weak)) void UniversalPrintArray(const char8_t* text, std::size_t size, std::ostream* out) {
  PrintU8StringTo({text, size}, out);
}

}  // namespace testing::internal
// NOLINTEND(readability-identifier-naming)
