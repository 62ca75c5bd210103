#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace kata {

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
  std::vector<Mutation>
      probes{};  // Each statement, with what to put before it so that the program stops there.
  std::vector<int> lines_with_macros{};  // What is in their arguments cannot be mutated.
};

using Outlines = std::map<std::string, Outline>;

}  // namespace kata
