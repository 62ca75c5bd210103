#include <gtest/gtest.h>

#include "say_examples.hpp"

namespace fizzbuzz::step_check {
namespace {

TEST(Check, SaysBuzzForAMultipleOfFive) {
  should_say(5, "Buzz");
  should_say(10, "Buzz");
  should_say(20, "Buzz");
  should_say(35, "Buzz");
  should_say(100, "Buzz");
}

}  // namespace
}  // namespace fizzbuzz::step_check
