#pragma once

#include <string_view>
#include <vector>

namespace calculator {

// Commas and line breaks separate the numbers. A first line such as "//;" or "//[***][%]" names more
// separators. The text must have this form: it is not checked.
std::vector<int> numbers_in(std::string_view text);

}  // namespace calculator
