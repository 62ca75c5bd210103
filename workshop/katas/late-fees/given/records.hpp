#pragma once

#include <optional>

namespace library {

// The number of days since 1 January 1970.
using Day = int;

enum class Kind { book, film };

struct Loan {
  Kind kind = Kind::book;
  Day due = 0;
  std::optional<Day> returned = std::nullopt;  // Empty while the member still has the item.
  std::optional<int> price = std::nullopt;     // In cents. Empty if it is not known.
};

struct Member {
  int age = 0;
};

}  // namespace library
