#pragma once

#include <string>

namespace calculator {

int add(const std::string& text);

}  // namespace calculator
