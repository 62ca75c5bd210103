#include <gtest/gtest.h>

#include "say_examples.hpp"

namespace fizzbuzz::step_check {
namespace {

TEST(Check, SaysFizzForAMultipleOfThree) {
  should_say(3, "Fizz");
  should_say(6, "Fizz");
  should_say(9, "Fizz");
  should_say(51, "Fizz");
  should_say(102, "Fizz");
}

}  // namespace
}  // namespace fizzbuzz::step_check
