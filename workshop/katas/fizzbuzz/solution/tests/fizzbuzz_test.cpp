#include "fizzbuzz.hpp"

#include <gtest/gtest.h>

namespace fizzbuzz {
namespace {

TEST(FizzBuzz, SaysOneAsANumber) { EXPECT_EQ(say(1), "1"); }

TEST(FizzBuzz, SaysTwoAsANumber) { EXPECT_EQ(say(2), "2"); }

TEST(FizzBuzz, SaysFizzForThree) { EXPECT_EQ(say(3), "Fizz"); }

TEST(FizzBuzz, SaysFizzForAnotherMultipleOfThree) { EXPECT_EQ(say(6), "Fizz"); }

TEST(FizzBuzz, SaysBuzzForMultiplesOfFive) {
  EXPECT_EQ(say(5), "Buzz");
  EXPECT_EQ(say(10), "Buzz");
}

TEST(FizzBuzz, SaysFizzBuzzForMultiplesOfBoth) {
  EXPECT_EQ(say(15), "FizzBuzz");
  EXPECT_EQ(say(30), "FizzBuzz");
}

}  // namespace
}  // namespace fizzbuzz
