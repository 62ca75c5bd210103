#include "ring_buffer.hpp"

#include <cstddef>

namespace station {

RingBuffer::RingBuffer(std::size_t /*capacity*/) {}

void RingBuffer::push(const Message& /*message*/) {}

Message RingBuffer::pop() { return Message(); }

std::size_t RingBuffer::size() const { return 0; }

std::size_t RingBuffer::capacity() const { return 0; }

}  // namespace station
