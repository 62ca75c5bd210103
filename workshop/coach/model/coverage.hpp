#pragma once

#include <string>
#include <vector>

#include "model/run.hpp"

namespace kata {

struct Coverage {
  int hit = 0;
  int of = 0;
  std::vector<Failure> uncovered{};  // The message is the line's text.
  std::string html{};
  std::string lcov{};
  std::string printed{};  // The script's own account.
};

}  // namespace kata
