#include <gtest/gtest.h>

#include <cstddef>
#include <string>

#include "buffer_examples.hpp"

namespace station::step_check {
namespace {

void assignment_should_replace(std::size_t capacity) {
  const std::string subject =
      "After a RingBuffer(3) with b, c and d is assigned to it, RingBuffer(" + std::to_string(capacity) + ")";
  should_be_without_a_leak(subject, "capacity 3, holding b c d", [&] {
    RingBuffer source(3);
    push_letters(source, "abcd");
    RingBuffer target(capacity);
    push_letters(target, "z");
    target = source;
    push_letters(source, "xy");
    return unpack(target);
  });
}

TEST(AssignmentCheck, ReplacesTheCapacityAndTheMessages) {
  assignment_should_replace(3);
  assignment_should_replace(1);
  assignment_should_replace(5);
}

TEST(AssignmentCheck, ToItselfChangesNothing) {
  should_be_without_a_leak("After it is assigned to itself, a RingBuffer(3) with a and b",
                           "capacity 3, holding a b", [] {
                             RingBuffer buffer(3);
                             push_letters(buffer, "ab");
                             const RingBuffer& same = buffer;
                             buffer = same;
                             return unpack(buffer);
                           });
}

}  // namespace
}  // namespace station::step_check
