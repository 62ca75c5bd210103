#pragma once

#include <vector>

namespace primes {

// The smallest factor comes first. Throws std::invalid_argument for a number below 1.
std::vector<int> factors_of(int number);

}  // namespace primes
