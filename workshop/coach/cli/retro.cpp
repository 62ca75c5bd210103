#include "cli/commands.hpp"
#include "cli/open_workspace.hpp"

namespace kata {
namespace {

// So that both partners look back on the same runs.
void exchange_journals(LocalWorkspace& local, const Output& output) {
  const Manifest& pair = local.workspace().manifest;
  if (local.room().address().empty() || pair.pair.empty()) return;
  try {
    local.room().fetch(pair, {});
    local.room().push_journal(pair, std::nullopt, {});
  } catch (const Refusal& trouble) {
    output.tell(std::string("Your partner's latest runs may be missing: ") + trouble.what(), Tone::amber);
  }
}

void write_page(const fs::path& page, const std::vector<Retrospective>& rounds) {
  if (exists(page) && !contains(read_text(page).value_or(""), "<title>Retrospective") &&
      (is_directory(page) || file_size(page) > 0))
    throw Error(page.string() + " is not a retrospective, and stays as it is: name a new file with --out");
  replace_file(page, {page_with("retro", page_data_of(rounds))});
}

Exit run_retro(const std::optional<std::string>& out, const Output& output) {
  LocalWorkspace local;
  exchange_journals(local, output);
  const auto rounds = retrospectives_of(local.workspace().manifest, local.workspace().journal);
  Reply reply = reply_for(rounds.back(), output.kata);
  if (rounds.back().story.runs > 0 || rounds.size() > 1) {
    const fs::path usual = local.folder_for_reports() / "retro.html";
    const fs::path page = fs::absolute(out.value_or(usual));
    write_page(page, rounds);
    reply.json["html"] = page;
    reply.lines.emplace_back("\nFor the timeline, open " + page.string());
  }
  output.report(reply);
  return Exit::done;
}

}  // namespace

void declare_retro(Commands& commands) {
  auto [parser, options] = commands.add({"retro",
                                         "Look back on a pair's runs, in a summary and a page",
                                         {"kata retro", "kata retro --out ~/bowling.html"}},
                                        run_retro);
  parser.add_option("--out", options, "Where to write the page (default retro.html)")->type_name("FILE");
}

}  // namespace kata
