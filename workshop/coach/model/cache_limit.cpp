#include "model/cache_limit.hpp"

#include <algorithm>

namespace kata {

std::vector<std::string> items_to_drop(std::vector<CachedItem> items, std::uintmax_t limit) {
  std::sort(items.begin(), items.end(), [](const CachedItem& one, const CachedItem& other) {
    return std::pair(!one.may_be_in_use, one.unused_for) < std::pair(!other.may_be_in_use, other.unused_for);
  });
  std::vector<std::string> paths;
  std::uintmax_t size = 0;
  for (const CachedItem& item : items) {
    size += item.size;
    if (size > limit && !item.may_be_in_use) paths.push_back(item.path);
  }
  return paths;
}

}  // namespace kata
