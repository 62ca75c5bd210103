#include "formats/cmake_replies.hpp"

#include "formats/json.hpp"
#include "text/command_line.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

void add_property(const std::string& name, const Json& value, RegisteredTest& test) {
  if (name == "WORKING_DIRECTORY") {
    test.folder = value;
  } else if (name == "ENVIRONMENT") {
    test.variables = value.get<Pieces>();
  } else if (name == "DISABLED") {
    test.is_disabled = value == true;
  } else if (!includes({"LABELS", "COST", "TIMEOUT", "SKIP_REGULAR_EXPRESSION", "SKIP_RETURN_CODE",
                        "DEF_SOURCE_LINE"},
                       name)) {
    test.needs_ctest = true;
  }
}

}  // namespace

std::optional<std::string> program_of_target(const std::string& reply) {
  const Json target = Json::parse(reply);
  if (target.at("type") != "EXECUTABLE" || !target.contains("artifacts") || target.value("imported", false))
    return std::nullopt;
  return target.at("artifacts").at(0).at("path");
}

std::vector<RegisteredTest> registered_tests_in(const std::string& listing) {
  std::vector<RegisteredTest> tests;
  for (const Json& each : Json::parse(listing).value("tests", Json::array())) {
    RegisteredTest& test =
        tests.emplace_back(RegisteredTest{each.at("name"), each.value("command", Pieces{})});
    for (const Json& property : each.value("properties", Json::array()))
      add_property(property.at("name"), property.at("value"), test);
  }
  return tests;
}

CompileCommands compile_commands_in(const std::string& text) {
  CompileCommands commands;
  for (const Json& each : Json::parse(text)) {
    const auto [place, is_new] = commands.try_emplace(each.at("file"), arguments_in(each.at("command")));
    if (!is_new) place->second.emplace_back(compiled_twice);
  }
  return commands;
}

}  // namespace kata
