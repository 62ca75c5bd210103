#pragma once

#include <string>
#include <vector>

namespace kata {

// The whole program. Returns its exit code.
int run_kata(const std::vector<std::string>& arguments);

}  // namespace kata
