#pragma once

#include <cstddef>

#include "message.hpp"

namespace station {

// It owns its slots through a plain pointer, to show what that takes. In real code, use std::vector.
class RingBuffer {
 public:
  explicit RingBuffer(std::size_t capacity);
  ~RingBuffer();

  RingBuffer(const RingBuffer& other);
  RingBuffer& operator=(const RingBuffer& other);

  // Both leave `other` empty, with a capacity of 0.
  RingBuffer(RingBuffer&& other) noexcept;
  RingBuffer& operator=(RingBuffer&& other) noexcept;

  // Drops the oldest message if the buffer is full.
  void push(const Message& message);
  // Throws std::out_of_range if the buffer is empty.
  Message pop();

  std::size_t size() const;
  std::size_t capacity() const;

 private:
  // Position 0 is the oldest message, wherever its slot is.
  std::size_t slot_of(std::size_t position) const;
  void swap(RingBuffer& other) noexcept;

  Message* slots_ = nullptr;
  std::size_t capacity_ = 0;
  std::size_t oldest_slot_ = 0;
  std::size_t size_ = 0;
};

}  // namespace station
