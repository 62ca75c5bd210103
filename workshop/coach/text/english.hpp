#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <vector>

namespace kata {

using Sentences = std::vector<std::string>;

// "1 line", "2 lines"
inline std::string counted(std::size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

// "4:05", rounded up, so that 0:00 means that the time is over.
inline std::string as_a_clock(std::chrono::milliseconds duration) {
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(duration).count();
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

// "40 s", "3 min", "2 h"
inline std::string spoken(std::chrono::milliseconds duration) {
  const auto seconds = duration.count() / 1000;
  if (seconds < 60) return std::to_string(seconds) + " s";
  return seconds < 7200 ? std::to_string(seconds / 60) + " min" : std::to_string(seconds / 3600) + " h";
}

}  // namespace kata
