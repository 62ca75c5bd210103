#include "fizzbuzz.hpp"

#include <string>

namespace fizzbuzz {
namespace {

bool is_multiple_of(int number, int divisor) { return number % divisor == 0; }

}  // namespace

std::string say(int number) {
  std::string words;
  if (is_multiple_of(number, 3)) words += "Fizz";
  if (is_multiple_of(number, 5)) words += "Buzz";
  if (words.empty()) return std::to_string(number);
  return words;
}

}  // namespace fizzbuzz
