#pragma once

#include <cstddef>

#include "message.hpp"

namespace station {

class RingBuffer {
 public:
  explicit RingBuffer(std::size_t capacity);

  // A buffer cannot be copied until a test asks for that.
  RingBuffer(const RingBuffer& other) = delete;
  RingBuffer& operator=(const RingBuffer& other) = delete;

  void push(const Message& message);
  Message pop();

  std::size_t size() const;
  std::size_t capacity() const;
};

}  // namespace station
