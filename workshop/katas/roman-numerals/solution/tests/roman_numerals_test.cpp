#include "roman_numerals.hpp"

#include <gtest/gtest.h>

#include <ostream>
#include <stdexcept>
#include <vector>

namespace roman {
namespace {

struct Example {
  int number;
  const char* numeral;
};

using Examples = std::vector<Example>;

// PrintToStringParamName() uses this to give each row's test its name.
void PrintTo(const Example& example, std::ostream* out) { *out << example.numeral; }

class RomanNumeral : public testing::TestWithParam<Example> {};

TEST_P(RomanNumeral, IsWritten) { EXPECT_EQ(to_roman(GetParam().number), GetParam().numeral); }

TEST_P(RomanNumeral, IsRead) { EXPECT_EQ(from_roman(GetParam().numeral), GetParam().number); }

INSTANTIATE_TEST_SUITE_P(Ones, RomanNumeral,
                         testing::ValuesIn(Examples{
                             {1, "I"},
                             {2, "II"},
                             {3, "III"},
                         }),
                         testing::PrintToStringParamName());

INSTANTIATE_TEST_SUITE_P(Adding, RomanNumeral,
                         testing::ValuesIn(Examples{
                             {5, "V"},
                             {6, "VI"},
                             {20, "XX"},
                             {1666, "MDCLXVI"},
                         }),
                         testing::PrintToStringParamName());

INSTANTIATE_TEST_SUITE_P(Subtracting, RomanNumeral,
                         testing::ValuesIn(Examples{
                             {4, "IV"},
                             {9, "IX"},
                             {40, "XL"},
                             {90, "XC"},
                             {400, "CD"},
                             {900, "CM"},
                         }),
                         testing::PrintToStringParamName());

TEST(ToRoman, WritesTheLargestNumber) { EXPECT_EQ(to_roman(3999), "MMMCMXCIX"); }

TEST(ToRoman, RejectsANumberAboveTheLargest) { EXPECT_THROW(to_roman(4000), std::out_of_range); }

TEST(ToRoman, RejectsZero) { EXPECT_THROW(to_roman(0), std::out_of_range); }

TEST(ToRoman, RejectsANegativeNumber) { EXPECT_THROW(to_roman(-1), std::out_of_range); }

// This shows that the two functions agree. The examples above show that they are right.
TEST(ThereAndBack, EveryNumberIsReadBackFromItsNumeral) {
  for (int number = 1; number <= 3999; ++number) {
    ASSERT_EQ(from_roman(to_roman(number)), number);
  }
}

struct Mistake {
  const char* name;
  const char* text;
};

using Mistakes = std::vector<Mistake>;

void PrintTo(const Mistake& mistake, std::ostream* out) { *out << mistake.name; }

class NotANumeral : public testing::TestWithParam<Mistake> {};

TEST_P(NotANumeral, IsRejected) { EXPECT_THROW(from_roman(GetParam().text), std::invalid_argument); }

INSTANTIATE_TEST_SUITE_P(Reading, NotANumeral,
                         testing::ValuesIn(Mistakes{
                             {"EmptyText", ""},
                             {"UnknownLetter", "XA"},
                             {"SmallLetters", "iv"},
                             {"FourOfOneLetter", "IIII"},
                             {"UnknownPair", "IC"},
                             {"TooLarge", "MMMM"},
                         }),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace roman
