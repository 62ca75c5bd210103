#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "model/entry.hpp"
#include "model/line.hpp"

namespace kata {

// All that the watch screen shows.
struct WatchView {
  std::string title;
  std::optional<std::chrono::milliseconds> time_left{};  // Of the turn, when it is timed.
  Line headline{"Building…"};
  Lines details{};
  std::string step{};
  std::vector<Mark> recent{};
  std::string alert{};   // About the partner; it stays until it is dealt with.
  std::string notice{};  // The answer to the last key.
  std::string advice{};

  bool is_time_to_swap() const { return time_left && time_left->count() <= 0; }
};

// Exactly `rows` lines. When there is too much, the failure's last lines give way.
Lines lay_out(const WatchView& view, std::size_t columns, std::size_t rows);

}  // namespace kata
