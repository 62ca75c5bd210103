#pragma once

#include <optional>

#include "model/files/snapshot.hpp"
#include "model/verdict/run.hpp"

namespace kata {

// A test where it stands in a file.
struct WrittenTest {
  std::string name;
  int line = 0;
  std::string macro{};
  std::size_t begin = 0;  // These two are around its body, in the text.
  std::size_t end = 0;

  // Whether that test of a run is this one, or a row of it.
  bool is(const std::string& test) const;
};

// The one place that finds tests in C++: by the macros of GoogleTest, Catch2, doctest, Boost.Test and
// CppUTest.
std::vector<WrittenTest> tests_in_cpp(const std::string& text);
inline bool has_tests(const std::string& text) { return !tests_in_cpp(text).empty(); }
// Where the test that a framework calls so is written, if that can be found.
Failure definition_of(const std::string& test, const Snapshot& code);

// In another language than C++, those of `known` that the text defines.
std::vector<WrittenTest> tests_written_in(const std::string& path, const std::string& text,
                                          const TestNames& known);

// What is known of a project's tests after a run.
struct TestsMet {
  TestNames listed{};    // By the test programs themselves.
  TestNames reported{};  // As passed, failed, skipped or disabled.
  Paths compiled{};
  Paths in_programs_that_ran{};
};

// A test, or a file of tests, that is not in the starter and that nothing ran. What the project has always
// left out is its owner's business.
std::optional<Failure> added_but_not_run(const Snapshot& code, const Snapshot& starter, const TestsMet& met);

}  // namespace kata
