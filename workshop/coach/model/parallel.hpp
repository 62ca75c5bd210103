#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <functional>
#include <future>
#include <thread>
#include <vector>

namespace kata {

// Begins the work on another thread. The result's get() waits for it, and so does its destructor.
template <typename Work>
auto meanwhile(Work work) {
  return std::async(std::launch::async, std::move(work));
}

// Calls work(0) … work(count - 1), begun in that order, on every core. Rethrows the first exception.
inline void in_parallel(std::size_t count, const std::function<void(std::size_t)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto worker = [&] {
    try {
      for (auto index = next++; index < count; index = next++) work(index);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> others;
  while (others.size() + 1 < std::min<std::size_t>(count, std::thread::hardware_concurrency())) {
    others.push_back(meanwhile(worker));
  }
  worker();
  for (auto& other : others) other.get();
}

}  // namespace kata
