#pragma once

#include "text/pieces.hpp"

namespace kata {

// The lines of a .gitignore that lies some folders up, as one at the end of that `way` would say them.
Pieces rules_seen_from(const Pieces& way, const std::string& gitignore);

// The rule for that one path.
std::string rule_for(const std::string& path);

}  // namespace kata
