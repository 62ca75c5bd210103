#include "roman_numerals.hpp"

#include <array>
#include <stdexcept>
#include <string>
#include <string_view>

namespace roman {
namespace {

constexpr int smallest_number = 1;
constexpr int largest_number = 3999;

struct Symbol {
  int value;
  std::string_view letters;
};

// Largest first. A pair such as IV counts as one symbol, so nothing is ever subtracted.
constexpr std::array symbols{
    Symbol{1000, "M"},                                                         // thousands
    Symbol{900, "CM"}, Symbol{500, "D"}, Symbol{400, "CD"}, Symbol{100, "C"},  // hundreds
    Symbol{90, "XC"},  Symbol{50, "L"},  Symbol{40, "XL"},  Symbol{10, "X"},   // tens
    Symbol{9, "IX"},   Symbol{5, "V"},   Symbol{4, "IV"},   Symbol{1, "I"},    // ones
};

bool has_numeral(int number) { return number >= smallest_number && number <= largest_number; }

int sum_of_symbols(std::string_view text) {
  int sum = 0;
  for (const Symbol& symbol : symbols) {
    while (text.starts_with(symbol.letters)) {
      sum += symbol.value;
      text.remove_prefix(symbol.letters.size());
    }
  }
  return sum;
}

}  // namespace

std::string to_roman(int number) {
  if (!has_numeral(number)) throw std::out_of_range("no Roman numeral for " + std::to_string(number));

  std::string numeral;
  int rest = number;
  for (const Symbol& symbol : symbols) {
    while (rest >= symbol.value) {
      numeral += symbol.letters;
      rest -= symbol.value;
    }
  }
  return numeral;
}

int from_roman(const std::string& numeral) {
  const int number = sum_of_symbols(numeral);
  // Each number has exactly one numeral, so any other text with this sum is wrong.
  if (!has_numeral(number) || to_roman(number) != numeral) {
    throw std::invalid_argument("not a Roman numeral: " + numeral);
  }
  return number;
}

}  // namespace roman
