#pragma once

#include <string>
#include <string_view>

namespace kata {

// XXH64, in hexadecimal: the same on every machine. It guards against accidents, not attacks.
std::string digest(std::string_view text);

}  // namespace kata
