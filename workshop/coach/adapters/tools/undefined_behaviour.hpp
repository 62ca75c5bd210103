#pragma once

#include "model/snapshot.hpp"

namespace kata {

// One plain sentence for a line such as "src/a.cpp:4:3: runtime error: division by zero".
std::string undefined_behaviour_in(const std::string& line, const Snapshot& code);

}  // namespace kata
