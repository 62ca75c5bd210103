#pragma once

#include <string>
#include <vector>

namespace kata {

struct Finding {
  std::string subject;
  bool is_fine = false;
  bool is_essential = false;  // Without it there is no loop.
  std::string detail{};
  std::string remedy{};
};

// Tries everything that a workshop needs, a real compile among it.
std::vector<Finding> examine_this_machine();

}  // namespace kata
