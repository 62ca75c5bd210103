#include <gtest/gtest.h>

#include <string>

#include "example.hpp"
#include "played_points.hpp"

namespace tennis::step_check {
namespace {

void deuces_should_be(const std::string& points, int deuces) {
  example::should_be(at(points) + " the number of deuces", deuces, [&] { return after(points).deuces(); });
}

TEST(Check, CountsNoDeuceUntilBothHaveThreePoints) {
  deuces_should_be("", 0);
  deuces_should_be("1122", 0);
  deuces_should_be("112211", 0);
}

TEST(Check, CountsEveryDeuce) {
  deuces_should_be("111222", 1);
  deuces_should_be("11122212", 2);
  deuces_should_be("111222122121", 4);
}

TEST(Check, KeepsTheCountThroughAdvantageAndWin) {
  deuces_should_be("1112221", 1);
  deuces_should_be("111222122", 2);
  deuces_should_be("1112221222", 2);
}

TEST(Check, DoesNotPutTheCountInTheCall) {
  example::should_be("At 4-4 the call", std::string("Deuce"), [] { return after("11122212").call(); });
}

}  // namespace
}  // namespace tennis::step_check
