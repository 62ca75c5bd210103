#pragma once

#include <CLI/CLI.hpp>

#include <iostream>
#include <string>
#include <vector>

#include "scoring/score_input.hpp"

namespace scoring {

inline void add_input_options(CLI::App& command, Input& input, const std::string& name,
                              const std::string& help) {
  CLI::Option* text = command.add_option(name, input.text, help);
  command.add_option("--file", input.file, "A file with one on each line; - reads standard input")
      ->excludes(text);
  command.add_flag("--json", input.wants_json, "Print one JSON object a line");
}

// Marks such as "-/ X" or "-- 9-" would be taken for options. A blank before them changes nothing else.
inline std::string shielded(const std::string& argument) {
  const bool is_marks =
      argument.starts_with('-') && argument.size() > 1 && argument != "--" &&
      argument.find_first_not_of("-/|0123456789XxFfGgSs") >= argument.find_first_of(" \t,;");
  return is_marks ? " " + argument : argument;
}

// Lets `declare` add the commands, runs the one that was asked for, and returns the program's exit code.
inline int run_program(const std::string& name, const std::vector<std::string>& arguments,
                       const std::function<void(CLI::App& app, int& exit_code)>& declare) {
  try {
    CLI::App app("", name);
    app.set_version_flag("--version", name + " " KATA_VERSION);
    app.require_subcommand(1);
    int exit_code = 0;
    declare(app, exit_code);
    try {
      std::vector<std::string> last_first;
      std::transform(arguments.rbegin(), arguments.rend(), std::back_inserter(last_first), shielded);
      app.parse(last_first);
      return exit_code;
    } catch (const CLI::Success& request) {
      return app.exit(request);
    }
  } catch (const CLI::ExtrasError& error) {
    std::cerr << name << ": " << error.what() << "\nPut what has blanks in quotes, or run " << name
              << " --help\n";
  } catch (const CLI::ParseError& error) {
    std::cerr << name << ": " << error.what() << "\nRun " << name << " --help\n";
  } catch (const std::exception& error) {
    std::cerr << name << ": " << error.what() << '\n';
  }
  return 2;
}

}  // namespace scoring
