#include <gtest/gtest.h>

#include <cstddef>
#include <string>

#include "buffer_examples.hpp"

namespace station::step_check {
namespace {

void pushes_should_leave(std::size_t capacity, const std::string& letters, const std::string& expected) {
  const std::string subject =
      "After a push of each letter of " + letters + ", RingBuffer(" + std::to_string(capacity) + ")";
  should_be_without_a_leak(subject, expected, [&] {
    RingBuffer buffer(capacity);
    push_letters(buffer, letters);
    return unpack(buffer);
  });
}

TEST(RoundTheRingCheck, UsesASlotAgain) {
  should_be_without_a_leak("After pushes of a and b, a pop and a push of c, RingBuffer(2)",
                           "capacity 2, holding b c", [] {
                             RingBuffer buffer(2);
                             push_letters(buffer, "ab");
                             buffer.pop();
                             push_letters(buffer, "c");
                             return unpack(buffer);
                           });
}

TEST(RoundTheRingCheck, DropsTheOldest) {
  pushes_should_leave(2, "abc", "capacity 2, holding b c");
  pushes_should_leave(1, "abc", "capacity 1, holding c");
  pushes_should_leave(3, "abcdefgh", "capacity 3, holding f g h");
  pushes_should_leave(0, "a", "capacity 0, holding nothing");
}

}  // namespace
}  // namespace station::step_check
