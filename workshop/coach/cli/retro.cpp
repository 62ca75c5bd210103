#include "review/retro.hpp"

#include <fmt/core.h>

#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "model/error.hpp"
#include "model/names.hpp"
#include "pairing/remote.hpp"
#include "system/installation.hpp"

namespace kata {
namespace {

void fetch_partners_journal(const Workspace& workspace, const Invocation& invocation) {
  try {
    const auto remote = Remote::of(workspace, workspace.repository().settings());
    if (remote) remote->fetch_journals(journal_refs_of(workspace.pair(), workspace.exercise()));
  } catch (const Refusal& trouble) {
    tell(invocation, fmt::format("Your partner's latest runs may be missing: {}", trouble.what()),
         Tone::amber);
  }
}

Lines lines_of_story(const Story& story) {
  Lines lines;
  for (const auto& [heading, value] : facts_of(story))
    lines.push_back(Line(fmt::format("{:<20}", heading), Tone::faint).add(value));
  lines.emplace_back("\nTo discuss", Tone::strong);
  for (const auto& question : questions_from(story)) lines.emplace_back("- " + question);
  return lines;
}

int run_retro(const Invocation& invocation) {
  const Workspace workspace = Workspace::around_here();
  fetch_partners_journal(workspace, invocation);
  const Retrospective retrospective =
      retrospective_of(workspace.git(), workspace.pair(), workspace.exercise());
  Json json = summary_json_of(retrospective);
  if (retrospective.story.runs == 0) {
    report(invocation, json,
           {"There are no runs to look back on yet. Work for a while in " + kata_command("watch") +
            ", then come back."});
    return done;
  }
  const fs::path page = fs::absolute(invocation.text("--out", workspace.root() / "retro.html"));
  if (exists(page) && !contains(read_text(page).value_or(""), "<title>Retrospective") &&
      fs::file_size(page) > 0) {
    throw Error(page.string() + " is not a retrospective, and stays as it is: name a new file with --out");
  }
  replace_file(page, {page_of(retrospective)});
  json["html"] = page;
  Lines lines = lines_of_story(retrospective.story);
  report(invocation, json, lines += Lines{"\nFor the timeline, open " + page.string()});
  return done;
}

}  // namespace

Subcommand retro_command() {
  return {"retro",
          "Look back on a pair's runs, in a summary and a page",
          {{"--out", "Where to write the page (default retro.html)", "FILE"}},
          {"kata retro", "kata retro --out ~/bowling.html"},
          run_retro};
}

}  // namespace kata
