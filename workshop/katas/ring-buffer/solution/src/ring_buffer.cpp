#include "ring_buffer.hpp"

#include <cstddef>
#include <stdexcept>
#include <utility>

namespace station {

RingBuffer::RingBuffer(std::size_t capacity) : slots_(new Message[capacity]), capacity_(capacity) {}

RingBuffer::~RingBuffer() { delete[] slots_; }

// The other constructor has finished before the loop, so the destructor frees the slots if a copy throws.
RingBuffer::RingBuffer(const RingBuffer& other) : RingBuffer(other.capacity_) {
  for (std::size_t position = 0; position < other.size_; ++position) {
    push(other.slots_[other.slot_of(position)]);
  }
}

// The copy is made first, so an assignment to itself is safe. After the swap, `copy` frees the old slots.
RingBuffer& RingBuffer::operator=(const RingBuffer& other) {
  RingBuffer copy(other);
  swap(copy);
  return *this;
}

// This buffer starts with no slots, and that is what `other` gets.
RingBuffer::RingBuffer(RingBuffer&& other) noexcept { swap(other); }

RingBuffer& RingBuffer::operator=(RingBuffer&& other) noexcept {
  RingBuffer taken(std::move(other));
  swap(taken);
  return *this;
}

void RingBuffer::push(const Message& message) {
  if (capacity_ == 0) return;
  if (size_ == capacity_) pop();
  slots_[slot_of(size_)] = message;
  ++size_;
}

Message RingBuffer::pop() {
  if (size_ == 0) throw std::out_of_range("the buffer is empty");
  Message oldest = std::move(slots_[slot_of(0)]);
  oldest_slot_ = slot_of(1);
  --size_;
  return oldest;
}

std::size_t RingBuffer::size() const { return size_; }

std::size_t RingBuffer::capacity() const { return capacity_; }

std::size_t RingBuffer::slot_of(std::size_t position) const { return (oldest_slot_ + position) % capacity_; }

void RingBuffer::swap(RingBuffer& other) noexcept {
  std::swap(slots_, other.slots_);
  std::swap(capacity_, other.capacity_);
  std::swap(oldest_slot_, other.oldest_slot_);
  std::swap(size_, other.size_);
}

}  // namespace station
