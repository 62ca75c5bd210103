#pragma once

#include <string>

#include "model/time.hpp"

namespace kata {

// This laptop's clock, which may be wrong.
class Clock {
 public:
  virtual ~Clock() = default;

  virtual Time now() const = 0;
};

// The little that the coach remembers about a workspace between commands, outside its journal.
class Notes {
 public:
  virtual ~Notes() = default;

  // Empty when there is none. Writing an empty text removes the note.
  virtual std::string read(const std::string& name) const = 0;
  virtual void write(const std::string& name, const std::string& text) = 0;
};

}  // namespace kata
