#include "formats/compile_commands.hpp"

#include "formats/json.hpp"

namespace kata {

std::string compile_commands_json(const std::string& folder, const CompileCommands& commands) {
  Json json = Json::array();
  for (const auto& [file, arguments] : commands)
    json.push_back({{"directory", folder}, {"file", file}, {"arguments", arguments}});
  return text_of(json) + "\n";
}

}  // namespace kata
