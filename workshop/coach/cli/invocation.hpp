#pragma once

#include <chrono>
#include <map>
#include <string>
#include <vector>

#include "model/text.hpp"

namespace kata {

// Exit codes.
constexpr int done = 0;
constexpr int not_green = 1;
constexpr int cannot_run = 2;

// What was typed after a command's name, by the names of its parameters.
class Invocation {
 public:
  explicit Invocation(std::map<std::string, std::string> given) : given_(std::move(given)) {}

  bool has(const std::string& name) const { return given_.contains(name); }
  std::string text(const std::string& name, const std::string& fallback = "") const {
    return has(name) ? given_.at(name) : fallback;
  }
  bool wants_json() const { return has("--json"); }

 private:
  std::map<std::string, std::string> given_;
};

// {"EXERCISE", help} is positional, {"--tcr", help} a flag, and {"--pair", help, "NAME"} takes a value.
struct Parameter {
  std::string name;
  std::string help;
  std::string value{};
};

struct Subcommand {
  std::string name;
  std::string summary;
  std::vector<Parameter> parameters;
  Words examples;
  int (*run)(const Invocation&);
};

}  // namespace kata
