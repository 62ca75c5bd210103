#pragma once

#include <CLI/CLI.hpp>

#include <memory>
#include <string>
#include <vector>

#include "cli/output.hpp"

namespace kata {

struct Usage {
  std::string name;
  std::string summary;
  Strings examples;
};

// The command line: each command declares itself here, and the one that was typed is run.
class Commands {
 public:
  Commands();

  // Those that follow are listed under this heading.
  void heading(const std::string& text) { heading_ = text; }

  CLI::App& add(const Usage& usage, const std::function<Exit(const Output&)>& run);

  // The caller binds the parser to the options, which `run` is then given.
  template <typename Options>
  std::pair<CLI::App&, Options&> add(const Usage& usage, Exit (*run)(const Options&, const Output&)) {
    const auto options = std::make_shared<Options>();
    return {add(usage, [run, options](const Output& output) { return run(*options, output); }), *options};
  }

  void add_help();

  // What follows "--" on the command line, if the command that was typed has the flag --here.
  const Strings& command_to_adopt() const { return command_to_adopt_; }
  Exit run(std::vector<std::string> arguments);

 private:
  Exit run_what_was_parsed(const Output& output);

  CLI::App app_{"A coach for test-driven development in C++.", "kata"};
  std::string heading_;
  Strings command_to_adopt_;
  std::map<std::string, std::function<Exit(const Output&)>> runs_;
};

// A whole number from 0 to `most`, in decimal even when it begins with 0. `what` completes "'x' is not".
CLI::Validator number_up_to(int most, const std::string& what);
// --timeout SECONDS
void declare_timeout(CLI::App& parser, std::optional<Duration>& timeout, const std::string& default_in_words);

inline CLI::Validator run_number() {
  return number_up_to(std::numeric_limits<int>::max(), "a run's number: see kata log");
}

void declare_doctor(Commands& commands);
void declare_start(Commands& commands);
void declare_watch(Commands& commands);
void declare_testing(Commands& commands);
void declare_guidance(Commands& commands);
void declare_pairing(Commands& commands);
void declare_judging(Commands& commands);
void declare_authoring(Commands& commands);
void declare_round(Commands& commands);
void declare_room(Commands& commands);
void declare_retro(Commands& commands);

// The whole program. Returns its exit code.
int run_kata(const std::vector<std::string>& arguments);

}  // namespace kata
