#include <gtest/gtest.h>

#include "NAME.hpp"
#include "example.hpp"

TEST(Check, TheAnswerIsTwiceTheQuestion) {
  example::should_be("The answer to 1", 2, [] { return answer(1); });
  example::should_be("The answer to 21", 42, [] { return answer(21); });
}
