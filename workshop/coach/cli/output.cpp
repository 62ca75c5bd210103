#include "cli/output.hpp"

#include <fmt/core.h>

#include "cli/subcommands.hpp"
#include "model/error.hpp"
#include "system/installation.hpp"
#include "system/interruption.hpp"
#include "system/terminal.hpp"

namespace kata {
namespace {

const std::string wipe_the_line = "\r\x1b[2K";

int complain(const Invocation& invocation, const std::string& cause, int exit_code) {
  print_lines(stderr, {"kata: " + cause});
  if (invocation.wants_json()) report(invocation, {{"error", cause}}, {});
  return exit_code;
}

}  // namespace

void report(const Invocation& invocation, const Json& json, const Lines& lines) {
  if (invocation.wants_json()) return print_text(stdout, text_of(json) + "\n");
  print_lines(stdout, lines);
}

void tell(const Invocation& invocation, const std::string& text, Tone tone) {
  if (!text.empty()) print_lines(invocation.wants_json() ? stderr : stdout, {{text, tone}});
}

ProgressLine::ProgressLine(std::string job) : job_(std::move(job)) {
  print_text(stderr, job_ + (is_terminal(stderr) ? "…" : "…\n"));
}

ProgressLine::~ProgressLine() {
  if (is_terminal(stderr)) print_text(stderr, wipe_the_line);
}

OnProgress ProgressLine::counter() const {
  if (!is_terminal(stderr)) return {};
  return [this](std::size_t so_far, std::size_t of) {
    print_text(stderr, fmt::format("{}{}: {} of {}", wipe_the_line, job_, so_far, of));
  };
}

int run_reporting_errors(const Subcommand& command, const Invocation& invocation) {
  catch_interruptions();
  try {
    return command.run(invocation);
  } catch (const Cancelled&) {
    return complain(invocation, "stopped; nothing is lost, and you can run it again", cannot_run);
  } catch (const Refusal& refusal) {
    return complain(invocation, refusal.what(), not_green);
  } catch (const Error& error) {
    return complain(invocation, error.what(), cannot_run);
  } catch (const std::exception& surprise) {
    return complain(invocation,
                    fmt::format("{}: check the set-up with {}", surprise.what(), kata_command("doctor")),
                    cannot_run);
  }
}

}  // namespace kata
