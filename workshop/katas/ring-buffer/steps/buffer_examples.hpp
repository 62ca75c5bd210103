// The words that the checks share. They count messages to see a leak, because the memory checks do not.
#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <functional>
#include <string>

#include "example.hpp"
#include "message.hpp"
#include "ring_buffer.hpp"

namespace station::step_check {

// Each letter is one message.
inline void push_letters(RingBuffer& buffer, const std::string& letters) {
  for (const char letter : letters) buffer.push(Message(std::string{letter}));
}

// Such as "capacity 3, holding b c". It empties the buffer.
inline std::string unpack(RingBuffer& buffer) {
  std::string words = "capacity " + std::to_string(buffer.capacity()) + ", holding";
  if (buffer.size() == 0) return words + " nothing";
  for (std::size_t left = buffer.size(); left > 0; --left) words += " " + buffer.pop().text();
  return words;
}

// `play` makes its own buffers, so all of them are gone when it returns.
inline void should_be_without_a_leak(const std::string& subject, const std::string& expected,
                                     const std::function<std::string()>& play) {
  example::try_out(subject + " should be \"" + expected + "\"", [&]() -> std::string {
    const int alive_before = Message::alive();
    const std::string actual = play();
    if (actual != expected) return "and is \"" + actual + "\"";
    const int leaked = Message::alive() - alive_before;
    if (leaked == 0) return "";
    return "and it is. But there is a leak: when every buffer is gone, Message::alive() has changed by " +
           std::to_string(leaked);
  });
}

}  // namespace station::step_check
