#pragma once

#include <string>
#include <vector>

#include "model/json.hpp"
#include "review/story.hpp"
#include "system/git.hpp"

namespace kata {

struct Retrospective {
  std::string pair;
  std::string exercise;
  std::vector<Moment> moments;
  Story story;
};

// From every journal of that pair and exercise in the repository, its own among them.
Retrospective retrospective_of(const Git& git, const std::string& pair, const std::string& exercise);
Json summary_json_of(const Retrospective& retrospective);
// One HTML file that opens offline.
std::string page_of(const Retrospective& retrospective);

}  // namespace kata
