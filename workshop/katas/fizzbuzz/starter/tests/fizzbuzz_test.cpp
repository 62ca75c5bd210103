#include "fizzbuzz.hpp"

#include <gtest/gtest.h>

namespace fizzbuzz {
namespace {

TEST(FizzBuzz, SaysOneAsANumber) { EXPECT_EQ(say(1), "1"); }

}  // namespace
}  // namespace fizzbuzz
