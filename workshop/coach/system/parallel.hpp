#pragma once

#include <cstddef>
#include <functional>

namespace kata {

// Calls work(0) … work(count - 1), begun in that order, on every core. Rethrows the first exception.
void in_parallel(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace kata
