#pragma once

#include <stdexcept>
#include <string>

namespace tennis {

class DisplayError : public std::runtime_error {
 public:
  DisplayError() : std::runtime_error("the display has failed") {}
};

class Display {
 public:
  virtual ~Display() = default;

  // Throws DisplayError when the display is not working.
  virtual void show(const std::string& games, const std::string& call) = 0;
};

}  // namespace tennis
