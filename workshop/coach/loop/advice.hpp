#pragma once

#include <optional>
#include <string>

#include "model/timeline.hpp"

namespace kata {

// On the three rules of TDD, about the latest run. It never blocks.
struct Advice {
  enum class Kind { none, long_red, several_failing_tests, never_seen_failing, no_tidying };

  Kind kind = Kind::none;
  int count = 0;  // Of minutes, tests or greens.
  std::string test{};

  bool operator==(const Advice&) const = default;
};

class Adviser {
 public:
  // Reads the timeline here and never again, since watch mode asks ten times a second.
  explicit Adviser(const Timeline& timeline = {});

  Advice advice_at(Time now) const;

 private:
  Advice on_the_tests_;
  std::optional<Time> red_since_;
};

}  // namespace kata
