#pragma once

#include "formats/json.hpp"
#include "model/files/snapshot.hpp"
#include "review/debrief.hpp"

namespace kata {

// NAME.html among the files of views/web, with its style, its scripts and the data inside it. Any
// NAME_PART.js comes before NAME.js.
std::string page_with(const Snapshot& web, const std::string& name, const Json& data);

// What views/web/code.js shows in one pane: the file that is `wanted`, or else the first.
Json pane_of(const Snapshot& files, const std::string& wanted);

Json json_of_moments(const Timeline& moments);

}  // namespace kata
