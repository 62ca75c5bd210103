#pragma once

#include <chrono>

namespace kata {

using Duration = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Duration>;

}  // namespace kata
