#include <gtest/gtest.h>

#include <stdexcept>
#include <string>

#include "example.hpp"
#include "string_calculator.hpp"
#include "sum_examples.hpp"

namespace calculator::step_check {
namespace {

void should_reject(const std::string& text, const std::string& message) {
  const std::string claim = call_with(text) + " should throw std::invalid_argument with \"" + message + "\"";
  example::try_out(claim, [&]() -> std::string {
    try {
      return "but it returns " + std::to_string(add(text));
    } catch (const std::invalid_argument& error) {
      if (error.what() == message) return "";
      return "but the message is " + testing::PrintToString(std::string(error.what()));
    }
  });
}

TEST(Check, RejectsNegativeNumbers) {
  should_reject("-1", "negative numbers: -1");
  should_reject("1,-2", "negative numbers: -2");
  should_reject("1,-2,3,-5", "negative numbers: -2, -5");
  should_reject("//;\n-30;4;-100\n-7", "negative numbers: -30, -100, -7");
}

TEST(Check, StillAcceptsZero) { sum_should_be("0,4", 4); }

}  // namespace
}  // namespace calculator::step_check
