// The one file that includes CLI11, which is slow to compile.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <iostream>

#include "cli/subcommands.hpp"

namespace kata {
namespace {

using Group = std::pair<std::string, std::vector<Subcommand>>;

std::vector<Group> groups() {
  return {{"Beginning", {doctor_command(), list_command(), start_command()}},
          {"The loop", {test_command(), watch_command()}},
          {"Guidance", {step_command(), hint_command(), catch_up_command()}},
          {"Pairing", {pass_command(), take_command(), log_command(), undo_command()}},
          {"Judging tests and code",
           {coverage_command(), bugs_command(), mutate_command(), complexity_command()}},
          {"Facilitating",
           {room_command(), retro_command(), branches_command(), verify_command(), new_command()}}};
}

std::string as_footer(const Words& examples) { return "Examples:\n  " + joined(examples, "\n  "); }

void declare(CLI::App& app, const std::string& group, const Subcommand& command, int& exit_code) {
  CLI::App* parser =
      app.add_subcommand(command.name, command.summary)->group(group)->footer(as_footer(command.examples));
  std::map<std::string, const CLI::Option*> options;
  for (const auto& [name, help, value] : command.parameters) {
    const bool is_flag = name.starts_with('-') && value.empty();
    options[name] = is_flag ? parser->add_flag(name, help) : parser->add_option(name, help)->type_name(value);
  }
  options["--json"] = parser->add_flag("--json")->description("Print one JSON object a line");
  parser->callback([&app, &exit_code, command, options] {
    std::map<std::string, std::string> given;
    for (const auto& [name, option] : options) {
      if (option->count() > 0) given[name] = option->results().back();
    }
    if (app.count("--json") > 0) given["--json"] = "";
    exit_code = run_reporting_errors(command, Invocation(given));
  });
}

int run(int count, char** arguments) {
  CLI::App app("A coach for test-driven development in C++.", "kata");
  app.set_version_flag("--version", "kata " KATA_VERSION);
  app.add_flag("--json")->group("");
  app.footer(as_footer({"kata start bowling --watch", "kata watch --help"}));
  app.require_subcommand(0, 1);
  int exit_code = done;
  for (const auto& [group, commands] : groups()) {
    for (const auto& command : commands) declare(app, group, command, exit_code);
  }
  try {
    app.parse(count, arguments);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    const std::string command =
        app.get_subcommands().empty() ? "" : app.get_subcommands().front()->get_name() + " ";
    std::cerr << "kata: " << printable(error.what()) << "\nRun kata " << command << "--help\n";
    return cannot_run;
  }
  if (!app.get_subcommands().empty()) return exit_code;
  std::cerr << app.help();
  return cannot_run;
}

}  // namespace
}  // namespace kata

int main(int count, char** arguments) {
  try {
    return kata::run(count, arguments);
  } catch (const std::exception& error) {
    std::cerr << "kata: " << error.what() << '\n';
    return kata::cannot_run;
  }
}
