#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tennis {

// One spelling for all the ways to type the same text: with an accent in its letter or after it, with a curly
// apostrophe or a straight one. It may change the case. Throws std::invalid_argument unless the text is
// UTF-8.
std::string normalized(std::string_view text);

// For normalized texts.
bool equal_but_for_case(std::string_view one, std::string_view other);

// How many columns of a terminal the text takes.
std::size_t width_of(std::string_view text);

}  // namespace tennis
