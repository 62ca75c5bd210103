#include <gtest/gtest.h>

#include <stdexcept>
#include <string>

#include "example.hpp"
#include "prime_factors.hpp"

namespace primes::step_check {
namespace {

void should_reject(int number) {
  example::try_out("factors_of(" + std::to_string(number) + ") should throw std::invalid_argument", [&] {
    try {
      return "but it returns " + testing::PrintToString(factors_of(number));
    } catch (const std::invalid_argument&) {
      return std::string();
    }
  });
}

TEST(Check, RejectsANumberBelowOne) {
  should_reject(0);
  should_reject(-1);
  should_reject(-6);
}

}  // namespace
}  // namespace primes::step_check
