// Precompiled by the coach. Templates that are used here are compiled once, and not on every save.
#pragma once

#include "standard.hpp"

namespace kata_warm_up {

inline std::string use_the_standard_library(std::vector<int> numbers, std::string text) {
  const std::vector<int> listed{1, 2};
  const std::vector<std::string> words{"a", text};
  const std::optional<int> maybe = numbers.at(0);
  const int copied = *maybe;
  numbers.push_back(copied);
  numbers.push_back(std::min(1, std::max(2, std::accumulate(listed.begin(), listed.end(), 0))));
  numbers = listed;
  for (const int number : numbers) text += std::to_string(number + listed[0] + numbers[0] + numbers.back());
  if (numbers.empty() || text == "a" || text == words[0]) throw std::invalid_argument("a" + text);
  return text + "a" + words.at(0) + (text + text) + ("a" + std::string(std::string_view(text)));
}

}  // namespace kata_warm_up
