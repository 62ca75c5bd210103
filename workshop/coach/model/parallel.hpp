#pragma once

#include <cstddef>
#include <functional>
#include <future>

namespace kata {

// Calls work(0) … work(count - 1), begun in that order, on every core. Rethrows the first exception.
void in_parallel(std::size_t count, const std::function<void(std::size_t)>& work);

// Begins the work on another thread. The result's get() waits for it, and so does its destructor.
template <typename Work>
auto meanwhile(Work work) {
  return std::async(std::launch::async, std::move(work));
}

}  // namespace kata
