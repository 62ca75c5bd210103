#pragma once

#include <optional>
#include <string_view>

#include "model/glance.hpp"

namespace kata {

// One line, for the cache. It is no stored format, so what cannot be read is made again.
std::string line_of(const Glance& glance);
std::optional<Glance> glance_from(std::string_view line);

}  // namespace kata
