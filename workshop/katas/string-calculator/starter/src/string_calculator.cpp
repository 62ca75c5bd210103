#include "string_calculator.hpp"

#include <string>

namespace calculator {

int add(const std::string& /*text*/) { return 0; }

}  // namespace calculator
