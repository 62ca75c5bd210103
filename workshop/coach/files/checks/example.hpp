// For an exercise's step checks. Each example is said aloud before it is tried, so that `kata step` can name
// it in the exercise's own words even when the pair's code crashes on it.
#pragma once

#include <gtest/gtest.h>

#include <cstdio>
#include <exception>
#include <functional>
#include <string>

namespace example {

// `complaint` tries the example, and returns what went wrong or nothing.
template <typename Complaint>
void try_out(const std::string& claim, Complaint complaint) {
  std::printf("[ EXAMPLE  ] %s\n", claim.c_str());
  try {
    if (const std::string wrong = complaint(); !wrong.empty()) ADD_FAILURE() << claim << ", " << wrong << ".";
  } catch (const std::exception& error) {
    ADD_FAILURE() << claim << ", but your code throws \"" << error.what() << "\".";
  }
}

// "After 3, 4, 5 the score" should be 12, and is 0.
template <typename Value, typename Measure>
void should_be(const std::string& subject, const Value& expected, Measure measure) {
  try_out(subject + " should be " + testing::PrintToString(expected), [&] {
    const auto actual = measure();
    return actual == expected ? "" : "and is " + testing::PrintToString(actual);
  });
}

// "After 5, a roll of 6 should be refused", but that is not so.
inline void should(const std::string& claim, const std::function<bool()>& holds) {
  try_out(claim, [&] { return holds() ? "" : "but that is not so"; });
}

}  // namespace example
