#pragma once

#include <string>

namespace roman {

std::string to_roman(int number);

}  // namespace roman
