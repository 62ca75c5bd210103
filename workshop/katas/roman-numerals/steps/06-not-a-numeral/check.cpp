#include <gtest/gtest.h>

#include <stdexcept>
#include <string>

#include "example.hpp"
#include "roman_numerals.hpp"

namespace roman::step_check {
namespace {

void should_not_read(const std::string& text) {
  example::try_out("from_roman(\"" + text + "\") should throw std::invalid_argument", [&] {
    try {
      return "but it returns " + std::to_string(from_roman(text));
    } catch (const std::invalid_argument&) {
      return std::string();
    }
  });
}

TEST(Check, RejectsTextWithoutRomanLetters) {
  for (const char* text : {"", "A", "XA", "iv", "X I"}) should_not_read(text);
}

TEST(Check, RejectsTooManyOfALetter) {
  for (const char* text : {"IIII", "VV", "XXXX", "DD", "MMMM"}) should_not_read(text);
}

TEST(Check, RejectsLettersInAWrongOrder) {
  for (const char* text : {"IC", "VX", "IIX", "IXI", "VIV", "CMCM"}) should_not_read(text);
}

}  // namespace
}  // namespace roman::step_check
