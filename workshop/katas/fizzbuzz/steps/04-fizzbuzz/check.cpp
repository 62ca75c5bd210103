#include <gtest/gtest.h>

#include "say_examples.hpp"

namespace fizzbuzz::step_check {
namespace {

TEST(Check, SaysFizzBuzzForAMultipleOfBoth) {
  should_say(15, "FizzBuzz");
  should_say(30, "FizzBuzz");
  should_say(45, "FizzBuzz");
  should_say(300, "FizzBuzz");
}

}  // namespace
}  // namespace fizzbuzz::step_check
