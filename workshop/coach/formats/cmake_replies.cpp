#include "formats/cmake_replies.hpp"

#include <algorithm>

#include "formats/json.hpp"

namespace kata {
namespace {

Json list_at(const Json& json, const char* key) { return json.value(key, Json::array()); }

Strings flags_in(const Json& fragments) {
  Strings flags;
  for (const Json& fragment : fragments) flags += arguments_in(fragment.at("fragment"));
  return flags;
}

}  // namespace

std::string compile_commands_json(const std::string& folder, const CompileCommands& commands) {
  Json json = Json::array();
  for (const auto& [file, arguments] : commands)
    json.push_back({{"directory", folder}, {"file", file}, {"arguments", arguments}});
  return text_of(json) + "\n";
}

Target target_in(const std::string& reply) {
  const Json json = Json::parse(reply);
  Target target{.name = json.at("name")};
  if (json.at("type") == "EXECUTABLE" && json.contains("artifacts") && !json.value("imported", false))
    target.program = json.at("artifacts").at(0).at("path");
  for (const Json& source : list_at(json, "sources")) {
    if (source.contains("compileGroupIndex")) target.sources.push_back(source.at("path"));
  }
  for (const Json& group : list_at(json, "compileGroups"))
    target.flags += flags_in(list_at(group, "compileCommandFragments"));
  target.flags += flags_in(list_at(json.value("link", Json::object()), "commandFragments"));
  for (const Json& needed : list_at(json, "dependencies"))
    target.needs.push_back(text_before(needed.at("id").get<std::string>(), "::@"));
  return target;
}

std::vector<Target> targets_needed_for(Strings names, std::vector<Target> targets) {
  if (names.empty()) return targets;
  for (std::size_t at = 0; at < names.size(); ++at) {
    const auto found =
        std::ranges::find_if(targets, [&](const Target& target) { return target.name == names[at]; });
    for (const auto& needed : found == targets.end() ? Strings{} : found->needs) {
      if (!includes(names, needed)) names.push_back(needed);
    }
  }
  std::erase_if(targets, [&](const Target& target) { return !includes(names, target.name); });
  return targets;
}

std::vector<RegisteredTest> registered_tests_in(const std::string& listing) {
  std::vector<RegisteredTest> tests;
  for (const Json& each : list_at(Json::parse(listing), "tests")) {
    RegisteredTest& test =
        tests.emplace_back(RegisteredTest{each.at("name"), each.value("command", Strings{})});
    for (const Json& property : list_at(each, "properties")) {
      if (property.at("name") == "WORKING_DIRECTORY") test.folder = property.at("value");
      if (property.at("name") == "ENVIRONMENT") test.variables = property.at("value").get<Strings>();
      if (property.at("name") == "WILL_FAIL") test.is_meant_to_fail = property.at("value") == true;
    }
  }
  return tests;
}

CompileCommands compile_commands_in(const std::string& text, const Strings& only_of_targets) {
  Strings object_folders;
  for (const auto& target : only_of_targets) object_folders.push_back("CMakeFiles/" + target + ".dir/");
  CompileCommands commands;
  for (const Json& each : Json::parse(text)) {
    if (!object_folders.empty() && !contains_any(each.at("command").get<std::string>(), object_folders))
      continue;
    const auto [place, is_new] = commands.try_emplace(each.at("file"), arguments_in(each.at("command")));
    if (!is_new) place->second.emplace_back(compiled_twice);
  }
  return commands;
}

std::string with_own_presets(const std::string& text, const Strings& all_files, const std::string& chosen,
                             const std::string& folder, int seconds_for_a_test) {
  Json json = Json::parse(text);
  Json build = {{"name", own_preset}, {"configurePreset", own_preset}, {"inherits", Json::array()}};
  Json test = build;
  for (const auto& file : all_files) {
    for (const Json& preset : list_at(Json::parse(file), "buildPresets")) {
      if (preset.at("name") == chosen) build["inherits"] = Json::array({chosen});
    }
    for (const Json& preset : list_at(Json::parse(file), "testPresets")) {
      const bool is_the_first_for_it =
          test["inherits"].empty() && preset.value("configurePreset", "") == chosen;
      if (preset.at("name") == chosen || is_the_first_for_it)
        test["inherits"] = Json::array({preset.at("name")});
    }
  }
  test["output"] = {{"quiet", false}};
  test["inherits"].push_back(own_preset + "-limit");

  json["version"] = std::max(json.value("version", 0), 2);  // The first with such presets.
  json["configurePresets"].push_back({{"name", own_preset}, {"inherits", chosen}, {"binaryDir", folder}});
  json["buildPresets"].push_back(build);
  json["testPresets"].push_back(test);
  json["testPresets"].push_back(
      {{"name", own_preset + "-limit"}, {"hidden", true}, {"execution", {{"timeout", seconds_for_a_test}}}});
  return text_of(json);
}

Paths presets_included_by(const std::string& text) { return Json::parse(text).value("include", Paths{}); }

}  // namespace kata
