#pragma once

#include <map>
#include <string>
#include <vector>

namespace kata {

// The compiler's arguments, by file.
using CompileCommands = std::map<std::string, std::vector<std::string>>;

std::string compile_commands_json(const std::string& folder, const CompileCommands& commands);

}  // namespace kata
