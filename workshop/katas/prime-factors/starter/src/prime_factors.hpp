#pragma once

#include <vector>

namespace primes {

std::vector<int> factors_of(int number);

}  // namespace primes
