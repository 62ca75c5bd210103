#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace kata {

inline bool includes(const std::vector<std::string>& list, std::string_view item) {
  return std::find(list.begin(), list.end(), item) != list.end();
}

template <typename Item>
std::vector<Item>& operator+=(std::vector<Item>& list, const std::vector<Item>& more) {
  list.insert(list.end(), more.begin(), more.end());
  return list;
}

template <typename Item>
std::vector<Item> operator+(std::vector<Item> list, const std::vector<Item>& more) {
  return std::move(list += more);
}

}  // namespace kata
