#pragma once

#include <string>

namespace roman {

// Throws std::out_of_range unless the number is from 1 to 3999.
std::string to_roman(int number);

// Throws std::invalid_argument for any text that to_roman() never writes.
int from_roman(const std::string& numeral);

}  // namespace roman
