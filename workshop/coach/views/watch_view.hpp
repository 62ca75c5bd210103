#pragma once

#include "loop/watch.hpp"
#include "text/columns.hpp"
#include "text/strings.hpp"

namespace kata {

// What stays the same for as long as a watch runs.
struct WatchFrame {
  std::string title;
  std::string caveat{};
  std::string folder{};  // That is watched.
};

// Exactly `rows` lines. A verdict that is too long is shown a page at a time.
Lines lay_out(const WatchState& state, const WatchFrame& frame, std::size_t columns, std::size_t rows);

// A round that is new, changed or just over.
bool has_news_of_a_round(const WatchState& before, const WatchState& now);

// Each sentence that has taken the place of another.
Sentences changes_between(const Sentences& before, const Sentences& now);
// For a transcript: what is new, other than a verdict or trouble.
Sentences news_between(const WatchState& before, const WatchState& now);

// "3 passed, confirming…". Empty at any other time.
std::string first_results_of(const WatchState& state);

}  // namespace kata
