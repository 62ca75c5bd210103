#include "cli/kata.hpp"

#include "adapters/os/installation.hpp"
#include "adapters/os/interruption.hpp"
#include "cli/commands.hpp"

namespace kata {
namespace {

void declare_all(Commands& commands) {
  const auto group = [&](const std::string& heading, std::initializer_list<void (*)(Commands&)> members) {
    commands.heading(heading);
    for (const auto declare : members) declare(commands);
  };
  group("Beginning", {declare_doctor, declare_list, declare_start});
  commands.add_help();
  group("The loop", {declare_test, declare_watch, declare_approve});
  group("Guidance", {declare_step, declare_hint, declare_catch_up});
  group("Pairing", {declare_pass, declare_take, declare_log, declare_undo});
  group("Judging tests and code", {declare_coverage, declare_bugs, declare_mutate, declare_complexity});
  group("Facilitating",
        {declare_round, declare_room, declare_retro, declare_branches, declare_verify, declare_new});
  group("", {declare_download});
}

}  // namespace

int run_kata(const std::vector<std::string>& arguments) {
  catch_interruptions();
  use_own_tools();
  Commands commands;
  declare_all(commands);
  return static_cast<int>(commands.run(arguments));
}

}  // namespace kata
