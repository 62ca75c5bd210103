#pragma once

#include <string>

#include "model/json.hpp"

namespace kata {

// review/web/NAME.html, with its style, its script and the data inside it, so that it needs no other file.
std::string page_with(const std::string& name, const Json& data);

}  // namespace kata
