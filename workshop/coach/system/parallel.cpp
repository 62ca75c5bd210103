#include "system/parallel.hpp"

#include <uv.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <vector>

namespace kata {

void in_parallel(std::size_t count, const std::function<void(std::size_t)>& work) {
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
  while (others.size() + 1 < std::min<std::size_t>(count, uv_available_parallelism())) {
    others.push_back(meanwhile(worker));
  }
  worker();
  for (auto& other : others) other.get();
}

}  // namespace kata
