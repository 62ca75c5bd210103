#pragma once

#include <string>
#include <vector>

#include "model/outline.hpp"
#include "model/snapshot.hpp"

namespace kata {

// Understands C++. Not every installation has one; without it, reading throws Error with the remedy.
class CodeReader {
 public:
  virtual ~CodeReader() = default;

  virtual bool is_installed() const = 0;
  // An outline of each C++ file of the code that is below `folder`. In an adopted folder, "src/" stands for
  // its production code.
  virtual Outlines outlines_of(const Snapshot& code, const std::string& folder) const = 0;
  // The branches (if, for, while, case, catch, &&, || and ?) in each text. Nothing is included or built.
  virtual std::vector<int> decisions_in(const std::vector<std::string>& texts) const = 0;

  // In order. Nothing is included or built.
  virtual std::vector<Token> tokens_in(const std::string& text) const = 0;
};

}  // namespace kata
