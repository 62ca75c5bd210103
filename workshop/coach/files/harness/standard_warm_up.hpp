// Precompiled by the coach. Templates that are used here are compiled once, and not on every save.
#pragma once

#include "standard.hpp"

#ifdef __clang__  // g++ would instantiate them again for every file.
namespace kata_warm_up {

struct Members {
  std::vector<int> numbers;
  std::vector<std::string> words;
  std::array<int, 2> pair{};
  std::array<std::string, 2> names;
  std::optional<int> maybe;
};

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

inline std::vector<int> use_members(const Members& given) {
  Members members;
  members = Members(given);
  members.pair[0] = members.pair.at(1) + given.pair[0] + given.pair.at(1);
  return {given.numbers.begin(), given.numbers.begin() + members.pair[0]};
}

}  // namespace kata_warm_up
#endif
