#include "string_calculator.hpp"

#include <stdexcept>
#include <string>
#include <vector>

#include "parsing.hpp"

namespace calculator {
namespace {

constexpr int largest_counted = 1000;

std::string list_of(const std::vector<int>& numbers) {
  std::string list;
  for (const int number : numbers) {
    if (!list.empty()) list += ", ";
    list += std::to_string(number);
  }
  return list;
}

void reject_negatives(const std::vector<int>& numbers) {
  std::vector<int> negatives;
  for (const int number : numbers) {
    if (number < 0) negatives.push_back(number);
  }
  if (!negatives.empty()) throw std::invalid_argument("negative numbers: " + list_of(negatives));
}

}  // namespace

int add(const std::string& text) {
  const std::vector<int> numbers = numbers_in(text);
  reject_negatives(numbers);

  int sum = 0;
  for (const int number : numbers) {
    if (number <= largest_counted) sum += number;
  }
  return sum;
}

}  // namespace calculator
