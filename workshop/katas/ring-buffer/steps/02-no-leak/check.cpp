#include <gtest/gtest.h>

#include <string>

#include "buffer_examples.hpp"
#include "example.hpp"

namespace station::step_check {
namespace {

void should_leave_nothing_alive(const std::string& story, const std::string& letters, int pops) {
  example::should_be("When " + story + " is destroyed, the number of its messages still alive", 0, [&] {
    const int alive_before = Message::alive();
    {
      RingBuffer buffer(3);
      push_letters(buffer, letters);
      for (int pop = 0; pop < pops; ++pop) buffer.pop();
    }
    return Message::alive() - alive_before;
  });
}

TEST(NoLeakCheck, DestroysEveryMessage) {
  should_leave_nothing_alive("a RingBuffer(3) with one message", "a", 0);
  should_leave_nothing_alive("an unused RingBuffer(3)", "", 0);
  should_leave_nothing_alive("a RingBuffer(3) that had two pushes and two pops", "ab", 2);
}

}  // namespace
}  // namespace station::step_check
