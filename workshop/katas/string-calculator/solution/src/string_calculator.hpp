#pragma once

#include <string>

namespace calculator {

// Leaves out numbers above 1000. Throws std::invalid_argument if any number is negative.
int add(const std::string& text);

}  // namespace calculator
