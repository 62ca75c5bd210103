#include <gtest/gtest.h>

#include <stdexcept>
#include <string>

#include "buffer_examples.hpp"
#include "example.hpp"

namespace station::step_check {
namespace {

bool pop_is_rejected(RingBuffer& buffer) {
  try {
    buffer.pop();
  } catch (const std::out_of_range&) {
    return true;
  }
  return false;
}

TEST(OldestFirstCheck, KeepsMessagesInOrder) {
  example::should_be("A new RingBuffer(3)", std::string("capacity 3, holding nothing"), [] {
    RingBuffer buffer(3);
    return unpack(buffer);
  });
  example::should_be("After a push of a, RingBuffer(3)", std::string("capacity 3, holding a"), [] {
    RingBuffer buffer(3);
    push_letters(buffer, "a");
    return unpack(buffer);
  });
  example::should_be("After pushes of a, b and c, a pop and a push of d, RingBuffer(5)",
                     std::string("capacity 5, holding b c d"), [] {
                       RingBuffer buffer(5);
                       push_letters(buffer, "abc");
                       buffer.pop();
                       push_letters(buffer, "d");
                       return unpack(buffer);
                     });
}

TEST(OldestFirstCheck, RejectsAPopWhenEmpty) {
  example::should("After a push and a pop, another pop should throw std::out_of_range", [] {
    RingBuffer buffer(3);
    push_letters(buffer, "a");
    buffer.pop();
    return pop_is_rejected(buffer);
  });
  example::should_be("After a rejected pop and a push of a, RingBuffer(3)",
                     std::string("capacity 3, holding a"), [] {
                       RingBuffer buffer(3);
                       pop_is_rejected(buffer);
                       push_letters(buffer, "a");
                       return unpack(buffer);
                     });
}

}  // namespace
}  // namespace station::step_check
