#pragma once

#include <optional>
#include <string>

#include "model/journal/timeline.hpp"

namespace kata {

// On the three rules of TDD, about the latest run. It never blocks.
struct Advice {
  enum class Kind { none, long_red, several_failing_tests, never_seen_failing, no_tidying, step_not_done };

  Kind kind = Kind::none;
  int count = 0;  // Of minutes, tests or greens.
  std::string test{};
  bool can_go_back_to_green = false;
  bool has_hints = false;

  bool operator==(const Advice&) const = default;
};

class Adviser {
 public:
  // Reads the timeline here and never again, since watch mode asks ten times a second.
  explicit Adviser(const Timeline& timeline = {});

  Advice advice_at(Time now) const;

  // Whether the latest run is green, with more tests than the green before it.
  bool has_a_new_green() const { return has_a_new_green_; }

 private:
  bool has_a_new_green_;
  bool has_a_green_in_this_turn_;
  Advice on_the_tests_;
  std::optional<Time> red_since_;
};

}  // namespace kata
