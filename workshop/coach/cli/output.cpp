#include "cli/output.hpp"

#include <fmt/format.h>

#include "adapters/os/terminal.hpp"
#include "model/error.hpp"
#include "views/pairing_view.hpp"

namespace kata {
namespace {

const std::string wipe_the_line = "\r\x1b[2K";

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
  } catch (const Blocked& blocked) {
    return CaughtError{words_for(blocked.obstacle, kata), Exit::not_green};
  } catch (const Refusal& refusal) {
    return CaughtError{refusal.what(), Exit::not_green};
  } catch (const Error& error) {
    return CaughtError{error.what(), Exit::cannot_run};
  } catch (const std::exception& surprise) {
    return CaughtError{fmt::format("{}: check the set-up with {}", surprise.what(), kata("doctor")),
                       Exit::cannot_run};
  }
}

ProgressLine::ProgressLine(std::string job) : job_(std::move(job)) {
  print_text(stderr, job_ + (is_terminal(stderr) ? "…" : "…\n"));
}

void ProgressLine::end() {
  if (is_terminal(stderr)) print_text(stderr, wipe_the_line);
}

std::function<void(std::size_t, std::size_t)> ProgressLine::counter() const {
  if (!is_terminal(stderr)) return {};
  return [this](std::size_t done, std::size_t of) {
    print_text(stderr, fmt::format("{}{}: {} of {}", wipe_the_line, job_, done, of));
  };
}

}  // namespace kata
