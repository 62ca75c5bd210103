#include "prime_factors.hpp"

#include <stdexcept>
#include <vector>

namespace primes {
namespace {

// The result is always a prime. If it had a smaller factor, the loop would have stopped there.
int smallest_factor_of(int number) {
  int divisor = 2;
  while (number % divisor != 0) ++divisor;
  return divisor;
}

}  // namespace

std::vector<int> factors_of(int number) {
  if (number < 1) throw std::invalid_argument("the number must be 1 or more");

  std::vector<int> factors;
  int rest = number;
  while (rest > 1) {
    const int factor = smallest_factor_of(rest);
    factors.push_back(factor);
    rest /= factor;
  }
  return factors;
}

}  // namespace primes
