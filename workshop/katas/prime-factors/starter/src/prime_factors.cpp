#include "prime_factors.hpp"

#include <vector>

namespace primes {

std::vector<int> factors_of(int /*number*/) { return {}; }

}  // namespace primes
