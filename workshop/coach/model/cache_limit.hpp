#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/time.hpp"

namespace kata {

inline constexpr std::uintmax_t largest_cache = std::uintmax_t{1} << 30U;

struct CachedItem {
  std::string path;
  std::uintmax_t size = 0;
  Duration unused_for{0};
  bool may_be_in_use = false;
};

// Those that were used least recently, until the rest fit. One that may be in use stays, whatever its size.
std::vector<std::string> items_to_drop(std::vector<CachedItem> items, std::uintmax_t limit);

}  // namespace kata
