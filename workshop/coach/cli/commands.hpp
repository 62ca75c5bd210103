#pragma once

#include <CLI/CLI.hpp>

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "adapters/os/machine.hpp"
#include "views/views.hpp"

namespace kata {

enum class Exit { done, not_green, cannot_run };

inline Exit done_if(bool all_is_well) { return all_is_well ? Exit::done : Exit::not_green; }

// Where a command speaks. With --json, standard output has nothing but objects.
struct Output {
  bool wants_json = false;
  Spelling kata{};

  void report(const Reply& reply) const;
  // For people alone: with --json, it goes to standard error.
  void tell(const Lines& lines) const;
  void tell(const std::string& text, Tone tone = Tone::plain) const;
  void complain(const std::string& cause) const;
};

// On standard error.
void warn(const std::string& text);

// Does the work, and returns the words for what stopped it, if anything did. Cancelled passes through.
struct CaughtError {
  std::string words;
  Exit exit;
};
std::optional<CaughtError> error_from(const std::function<void()>& work, const Spelling& kata);

// Says on standard error that a long job has begun. Returns a way to show how far it is.
AuditTools::OnProgress announce_job(const std::string& job);

inline std::string page_with(const std::string& name, const Json& data) {
  return page_with(read_tree(data_folder() / "workshop/coach/views/web"), name, data);
}

struct Usage {
  std::string name;
  std::string summary;
  Strings examples;
};

// The command line: each command declares itself here, and the one that was typed is run.
class Commands {
 public:
  Commands();

  void group(const std::string& heading, std::initializer_list<void (*)(Commands&)> members) {
    heading_ = heading;
    for (const auto declare : members) declare(*this);
  }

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
