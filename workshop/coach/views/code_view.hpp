#pragma once

#include "formats/json.hpp"
#include "review/debrief.hpp"

namespace kata {

// What views/web/code.js shows in one pane: the file that is `wanted`, or else the first.
Json pane_of(const Snapshot& files, const std::string& wanted, const CodeReader& reader);

Json json_of_moments(const Timeline& moments);

}  // namespace kata
