#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/files/snapshot.hpp"
#include "model/verdict/verdict.hpp"
#include "text/text.hpp"

namespace kata {

// C++ as text, without a compiler.

struct Token {
  enum class Kind { other, keyword, number, literal, comment };

  Kind kind;
  std::string_view text;
};

// Together they are the whole text.
std::vector<Token> tokens_in(std::string_view text);
// The branches: if, for, while, case, catch, &&, || and ?.
int decisions_in(std::string_view text);
// Comments and the insides of literals become blanks, so that every line and column stays in its place.
std::string without_comments_and_literals(const std::string& text);
// The first line of C++ that is wanted, as a place. Lines are given without comments and literals.
std::optional<Failure> first_line_where(const Snapshot& code,
                                        const std::function<bool(const std::string&)>& is_wanted);
bool is_part_of_a_name(char letter);
// Whether the word is there whole, and not as a part of a longer name.
bool has_word(const std::string& text, const std::string& word);
// The first place in the code that a text names, as "a.cpp:3" or as Python does.
Failure first_place_in(const std::string& text, const Snapshot& code);

// A compiler notices a missing or extra } only far below it. The indentation tells where it is.
struct UnmatchedBrace {
  int line = 0;
  bool is_never_closed = false;  // Otherwise it is a } too many.
};

// Nothing when the file has as many { as }, or when #else makes counting them useless.
std::optional<UnmatchedBrace> unmatched_brace_in(const std::string& text);

// Tests where they are written.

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
// A file that a build would pass over in silence: one that cannot be read, or tests that it would not find.
std::optional<Failure> file_passed_over(const Snapshot& code, const Strings& endings);

// Includes.

// What a file includes before its own code begins, through the code's own headers too. Only that may be
// precompiled for it.
struct Opening {
  Strings libraries;  // The headers that are not the code's own, in their order.
  // With how many of the libraries come before its code.
  std::map<std::string, std::size_t> own_headers{};
  // Its first lines, up to its test framework's header, if it has one. Forced into the file, they change
  // nothing: the same is read in the same order, and guards keep it from being read twice.
  std::string preamble{};

  // The own headers that would see more than they do, if those libraries came first.
  Paths headers_helped_by(const Strings& precompiled) const;
};

// `files` are read one after the other, `folders` are the include path, and `root` is where the code lies.
Opening opening_of(const Paths& files, const Snapshot& code, const Paths& folders,
                   const std::string& root = "");
// A disk that ignores letter case finds frame.hpp for "Frame.hpp". `files_read` are as the compiler lists
// them.
std::vector<Failure> misspelt_includes(const Paths& files_read, const Snapshot& code);

struct Function {
  std::string name;
  int line = 0;
  int lines = 0;
  int nesting = 0;
  int complexity = 0;
};

// Bytes of a file.
struct Extent {
  std::size_t offset = 0;
  std::size_t length = 0;

  std::size_t end() const { return offset + length; }
  bool operator<(const Extent& other) const { return offset < other.offset; }
};

struct Mutation {
  Extent extent;
  std::string replacement;
};

// What libclang finds in one file.
struct Outline {
  std::vector<Function> functions;
  std::vector<Mutation> mutations;
  std::vector<Extent> declarations;
  std::vector<Extent> bodies;  // Between the braces of each function that is not constexpr.
  // Each statement, with what to put before it so that the program stops there.
  std::vector<Mutation> probes{};
  std::vector<int> lines_with_macros{};  // What is in their arguments cannot be mutated.
};

using Outlines = std::map<std::string, Outline>;

}  // namespace kata
