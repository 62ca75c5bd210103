#pragma once

#include <compare>
#include <cstddef>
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
};

}  // namespace kata
