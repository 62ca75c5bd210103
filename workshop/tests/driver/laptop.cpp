#include "driver/laptop.hpp"

#include "adapters/os/machine.hpp"
#include "adapters/os/waiting.hpp"

namespace kata {

std::vector<Json> Answer::objects() const {
  std::vector<Json> objects;
  for (const auto& line : lines_of(out)) objects.push_back(Json::parse(line));
  return objects;
}

void PrintTo(const Answer& answer, std::ostream* out) {
  *out << "exit " << answer.code << "\n" << answer.out << answer.err;
}

bool eventually(const std::function<bool()>& condition) {
  for (const Stopwatch waiting; waiting.elapsed() < std::chrono::minutes(1);
       pause_for(std::chrono::milliseconds(20))) {
    if (condition()) return true;
  }
  return false;
}

Laptop::Laptop(const std::string& owner)
    : environment_{{"HOME", home()},
                   {"XDG_CACHE_HOME", cache_folder().parent_path()},
                   {"GIT_CONFIG_NOSYSTEM", "1"},
                   {"KATA_PACE", "1"},
                   {"TERM", "xterm"}} {
  // An adopted project must be built by a compiler that can link this machine's GoogleTest.
  if (const std::string chosen = environment("KATA_CXX"); !chosen.empty()) sets("CXX", chosen);
  write_file(home() / ".gitconfig", {"[user]\nname = " + owner + "\nemail = someone@example.org\n"});
}

Command Laptop::command(const Arguments& arguments) const {
  Command command{.arguments = arguments,
                  .folder = exists(workspace_) ? workspace_ : home(),
                  .unset = {"GIT_", "KATA_PATH", "XDG_", "NO_COLOR", "MAKE", "CXX", "EMAIL"},
                  .timeout = std::chrono::minutes(10)};
  for (const auto& [name, value] : environment_) command.set.push_back(joined({name, value}, "="));
  return command;
}

Answer Laptop::runs(const Arguments& arguments, const std::string& input) const {
  Command typed = command(arguments);
  typed.input = input;
  const Outcome outcome = execute(typed);
  return {outcome.end == Outcome::End::exited ? outcome.code : 128 + outcome.code, outcome.out, outcome.err};
}

std::string Laptop::does(const Arguments& arguments) const {
  const Answer answer = kata(arguments);
  EXPECT_THAT(answer, Succeeds()) << "kata " << joined(arguments, " ");
  return answer.out;
}

std::string Laptop::git(const Arguments& arguments) const {
  const Answer answer = runs(Arguments{"git"} + arguments);
  EXPECT_THAT(answer, Succeeds()) << "git " << joined(arguments, " ");
  return trimmed(answer.out);
}

void Laptop::writes_script(const fs::path& path, const std::string& text) const {
  write_file(workspace_ / path, {"#!/bin/sh\n" + text + "\n", File::Kind::executable});
}

void Laptop::edits(const std::string& path, const std::string& old_part, const std::string& new_part) const {
  EXPECT_THAT(reads(path), HasSubstr(old_part));
  writes(path, replaced(reads(path), old_part, new_part));
}

bool Laptop::can_recover(const std::string& path, const std::string& text) const {
  return reads(path) == text || contains(git({"rev-list", "--all", "--objects"}),
                                         trimmed(runs({"git", "hash-object", "--stdin"}, text).out));
}

Partners::Partners() {
  ann.git({"init", "--quiet", "--bare", room});
  for (const Laptop* partner : {&ann, &bob})
    EXPECT_THAT(partner->starts("bowling", {"--pair", "ab-cd", "--remote", room}), Succeeds());
}

}  // namespace kata
