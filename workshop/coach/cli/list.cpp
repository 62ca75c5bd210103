#include <fmt/core.h>

#include <algorithm>

#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "system/catalogue.hpp"
#include "system/installation.hpp"
#include "system/terminal.hpp"

namespace kata {
namespace {

int run_list(const Invocation& invocation) {
  const auto [exercises, mistakes] = Catalogue().contents();
  std::size_t width = 0;
  for (const auto& exercise : exercises) width = std::max(width, exercise.name.size());
  for (const auto& exercise : exercises) {
    report(invocation,
           {{"name", exercise.name},
            {"kind", exercise.kind},
            {"title", exercise.title},
            {"minutes", exercise.minutes}},
           {Line(fmt::format("{:<{}}", exercise.name, width), Tone::strong)
                .add(fmt::format(" {:>3} min  {}", exercise.minutes, exercise.title))});
  }
  if (!invocation.wants_json()) tell(invocation, "\nBegin one with " + kata_command("start NAME"));
  for (const auto& mistake : mistakes) print_lines(stderr, {"kata: " + mistake});
  return mistakes.empty() ? done : not_green;
}

}  // namespace

Subcommand list_command() {
  return {"list", "List the exercises", {}, {"kata list", "KATA_PATH=~/katas kata list"}, run_list};
}

}  // namespace kata
