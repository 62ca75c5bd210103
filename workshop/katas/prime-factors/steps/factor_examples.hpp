#pragma once

#include <string>
#include <vector>

#include "example.hpp"
#include "prime_factors.hpp"

namespace primes::step_check {

inline void factors_should_be(int number, const std::vector<int>& factors) {
  example::should_be("The factors of " + std::to_string(number), factors, [&] { return factors_of(number); });
}

}  // namespace primes::step_check
