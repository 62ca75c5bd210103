#include <gtest/gtest.h>

#include "say_examples.hpp"

namespace fizzbuzz::step_check {
namespace {

TEST(Check, SaysAnOrdinaryNumberAsItself) {
  should_say(1, "1");
  should_say(2, "2");
  should_say(4, "4");
  should_say(13, "13");
  should_say(52, "52");
}

}  // namespace
}  // namespace fizzbuzz::step_check
