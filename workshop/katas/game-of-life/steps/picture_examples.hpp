// The words that the checks share. They see only pictures, so they accept any design.
#pragma once

#include <gtest/gtest.h>

#include <bitset>
#include <cstddef>
#include <string>

#include "example.hpp"
#include "life.hpp"

namespace life::step_check {

inline void should_become(const Picture& picture, const Picture& expected) {
  example::should_be("The generation after " + testing::PrintToString(picture), expected,
                     [&] { return next_generation(picture); });
}

// Each bit says whether one of the eight neighbours is alive.
inline Picture picture_around(char middle, const std::bitset<8>& neighbours) {
  const std::string cells = neighbours.to_string('.', '#');
  return {cells.substr(0, 3), cells.substr(3, 1) + middle + cells.substr(4, 1), cells.substr(5, 3)};
}

// Tries every way to place that many live neighbours, and stops at the first that fails.
inline void middle_should_become(char middle, std::size_t live_neighbours, char expected) {
  for (unsigned bits = 0; bits < 256 && !testing::Test::HasFailure(); ++bits) {
    const std::bitset<8> neighbours(bits);
    if (neighbours.count() != live_neighbours) continue;
    const Picture picture = picture_around(middle, neighbours);
    example::should_be("After " + testing::PrintToString(picture) + " the middle cell", std::string{expected},
                       [&] { return next_generation(picture).at(1).substr(1, 1); });
  }
}

}  // namespace life::step_check
