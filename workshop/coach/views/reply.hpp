#pragma once

#include "formats/json.hpp"
#include "text/columns.hpp"
#include "text/command_line.hpp"

namespace kata {

// One thing that a command has to say, for programs and for people.
struct Reply {
  Json json;
  Lines lines{};
};

}  // namespace kata
