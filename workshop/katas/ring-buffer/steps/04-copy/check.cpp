#include <gtest/gtest.h>

#include <string>

#include "buffer_examples.hpp"

namespace station::step_check {
namespace {

void copy_should_be(const std::string& letters, const std::string& expected) {
  const std::string subject = "After a push of each letter of " + letters + ", a copy of RingBuffer(3)";
  should_be_without_a_leak(subject, expected, [&] {
    RingBuffer original(3);
    push_letters(original, letters);
    RingBuffer copy(original);
    push_letters(original, "xyz");
    return unpack(copy);
  });
}

TEST(CopyCheck, KeepsItsMessagesWhenTheOriginalChanges) {
  copy_should_be("ab", "capacity 3, holding a b");
  copy_should_be("abcd", "capacity 3, holding b c d");
}

TEST(CopyCheck, ChangesWithoutTheOriginal) {
  should_be_without_a_leak("After its copy has changed and is gone, a RingBuffer(2) with a and b",
                           "capacity 2, holding a b", [] {
                             RingBuffer original(2);
                             push_letters(original, "ab");
                             {
                               RingBuffer copy(original);
                               push_letters(copy, "xy");
                             }
                             return unpack(original);
                           });
}

}  // namespace
}  // namespace station::step_check
