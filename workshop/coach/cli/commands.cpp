#include "cli/commands.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "adapters/os/terminal.hpp"
#include "adapters/os/waiting.hpp"
#include "model/error.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

std::string as_footer(const Strings& examples) { return "Examples:\n  " + joined(examples, "\n  "); }

}  // namespace

void Output::report(const Reply& reply) const {
  if (wants_json) return print_text(stdout, text_of(reply.json) + "\n");
  print_lines(stdout, reply.lines);
}

void Output::tell(const Lines& lines) const { print_lines(wants_json ? stderr : stdout, lines); }

void Output::tell(const std::string& text, Tone tone) const {
  if (!text.empty()) tell(Lines{{text, tone}});
}

void Output::complain(const std::string& cause) const {
  warn("kata: " + cause);
  report({{{"error", cause}}});
}

void warn(const std::string& text) { print_lines(stderr, {text}); }

std::optional<CaughtError> error_from(const std::function<void()>& work, const Spelling& kata) {
  try {
    work();
    return std::nullopt;
  } catch (const Cancelled&) {
    throw;
  } catch (const Error& error) {
    const bool is_a_refusal = dynamic_cast<const Refusal*>(&error) != nullptr;
    return CaughtError{replaced(error.what(), the_coach, kata.program),
                       is_a_refusal ? Exit::not_green : Exit::cannot_run};
  } catch (const std::exception& surprise) {
    return CaughtError{fmt::format("{}: check the set-up with {}", surprise.what(), kata("doctor")),
                       Exit::cannot_run};
  }
}

AuditTools::OnProgress announce_job(const std::string& job) {
  warn(job + "…");
  return [](std::size_t done, std::size_t of) {
    if (is_terminal(stderr)) print_text(stderr, done == of ? "\x1b[2K" : fmt::format("{} of {}\r", done, of));
  };
}

Commands::Commands() {
  app_.set_version_flag("--version", "kata " KATA_VERSION);
  app_.option_defaults()->take_last();
  app_.add_flag("--json")->group("");
  app_.footer(as_footer({"kata start bowling --watch", "kata help watch"}));
  app_.require_subcommand(0, 1);
}

CLI::App& Commands::add(const Usage& usage, const std::function<Exit(const Output&)>& run) {
  CLI::App& parser =
      *app_.add_subcommand(usage.name, usage.summary)->group(heading_)->footer(as_footer(usage.examples));
  parser.add_flag("--json")->description("Print one JSON object a line");
  runs_[usage.name] = run;
  return parser;
}

void Commands::add_help() {
  const auto topic = std::make_shared<std::string>();
  const auto explain = [this, topic](const Output& output) {
    if (!topic->empty() && !runs_.contains(*topic))
      throw Error("there is no command '" + *topic + "': see " + output.kata("help"));
    const std::string text = topic->empty()
                                 ? app_.get_formatter()->make_help(&app_, "kata", CLI::AppFormatMode::Normal)
                                 : app_.get_subcommand(*topic)->help("kata");
    output.report({{{"help", text}}, {trimmed(text)}});
    return Exit::done;
  };
  add({"help", "List the commands, or explain one", {"kata help", "kata help undo"}}, explain)
      .add_option("COMMAND", *topic, "Its name");
}

Exit Commands::run(std::vector<std::string> arguments) {
  if (const auto dashes = std::find(arguments.begin(), arguments.end(), "--");
      dashes != arguments.end() && std::find(arguments.begin(), dashes, "--here") != dashes) {
    command_to_adopt_.assign(dashes + 1, arguments.end());
    arguments.erase(dashes, arguments.end());
  }
  const Output output{includes(arguments, "--json"), spelling()};
  try {
    app_.parse(std::vector(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::Success& request) {
    app_.exit(request);
    return Exit::done;
  } catch (const CLI::ParseError& error) {
    const std::string command =
        app_.get_subcommands().empty() ? "" : app_.get_subcommands().front()->get_name() + " ";
    output.complain(std::string(error.what()) + "\nRun kata " + command + "--help");
    return Exit::cannot_run;
  }
  if (!app_.get_subcommands().empty()) return run_what_was_parsed(output);
  print_text(stderr, app_.help());
  output.report({{{"error", "which command? See kata help"}}});
  return Exit::cannot_run;
}

Exit Commands::run_what_was_parsed(const Output& output) {
  const std::string name = app_.get_subcommands().front()->get_name();
  FileLock::introduce("kata " + name);
  try {
    Exit exit = Exit::done;
    const auto error = error_from([&] { exit = runs_.at(name)(output); }, output.kata);
    if (error) output.complain(error->words);
    return error ? error->exit : exit;
  } catch (const Cancelled&) {
    output.complain("stopped; nothing is lost, and you can run it again");
    return Exit::cannot_run;
  }
}

CLI::Validator number_up_to(int most, const std::string& what) {
  const auto complaint = [=](std::string& text) -> std::string {
    const int number = whole_number(text).value_or(-1);
    if (number < 0 || number > most) return "'" + text + "' is not " + what;
    text = std::to_string(number);
    return "";
  };
  return {complaint, ""};
}

void declare_timeout(CLI::App& parser, std::optional<Duration>& timeout,
                     const std::string& default_in_words) {
  const auto complaint = [](const std::string& text) {
    char* end = nullptr;
    const double seconds = std::strtod(text.c_str(), &end);
    const bool is_fine = *end == '\0' && seconds >= 0.01 && seconds <= 3600;
    return is_fine ? ""
                   : "'" + text + "' is not a time limit: give seconds, at most 3600, as in --timeout 10";
  };
  const auto set = [&timeout](double seconds) {
    timeout = std::chrono::duration_cast<Duration>(std::chrono::duration<double>(seconds));
  };
  parser
      .add_option_function<double>("--timeout", set,
                                   "Stop tests that take longer (default " + default_in_words + ")")
      ->type_name("SECONDS")
      ->check(complaint);
}

int run_kata(const std::vector<std::string>& arguments) {
  catch_interruptions();
  use_own_tools();
  Commands commands;
  commands.group("Beginning", {declare_doctor, declare_start});
  commands.add_help();
  commands.group("The loop", {declare_testing, declare_watch});
  commands.group("Guidance", {declare_guidance});
  commands.group("Pairing", {declare_pairing});
  commands.group("Judging tests and code", {declare_judging});
  commands.group("Facilitating", {declare_round, declare_room, declare_retro});
  commands.group("Exercises", {declare_authoring});
  return static_cast<int>(commands.run(arguments));
}

}  // namespace kata
