#include <fmt/format.h>

#include "adapters/machine/examination.hpp"
#include "adapters/recipe/native_runner.hpp"
#include "cli/commands.hpp"

namespace kata {
namespace {

struct DoctorOptions {
  std::optional<std::string> remote;
  bool only_prepares = false;
};

Reply reply_for(const Finding& finding) {
  const Span lack = finding.is_essential ? Span{"FIX  ", Tone::red} : Span{"gap  ", Tone::amber};
  const Span state = finding.is_fine ? Span{"ok   ", Tone::green} : lack;
  Lines lines = {Line(state.text, state.tone).add(fmt::format("{:<14}{}", finding.subject, finding.detail))};
  if (!finding.is_fine) lines.emplace_back(std::string(19, ' ') + finding.remedy, Tone::strong);
  return {{{"check", finding.subject},
           {"ok", finding.is_fine},
           {"essential", finding.is_essential},
           {"detail", finding.detail},
           {"remedy", finding.remedy}},
          lines};
}

std::vector<Finding> findings_for(const DoctorOptions& options) {
  const ProgressLine progress("Trying each tool, and a real test");
  std::vector<Finding> findings = examine_this_machine();
  if (options.remote) findings.push_back(examine_room(*options.remote));
  return findings;
}

Exit run_doctor(const DoctorOptions& options, const Output& output) {
  if (options.only_prepares) {
    const std::string compiler = NativeRunner({}, warn).toolchain_for({})->compiler();
    output.report({{{"compiler", compiler}}});
    return Exit::done;
  }
  bool is_ready = true;
  bool has_gaps = false;
  for (const auto& finding : findings_for(options)) {
    is_ready = is_ready && (finding.is_fine || !finding.is_essential);
    has_gaps = has_gaps || !finding.is_fine;
    output.report(reply_for(finding));
  }
  const std::string ready =
      has_gaps ? "Ready for a workshop. The gaps will not stop you." : "Ready for a workshop.";
  output.tell(is_ready ? ready : "Not ready: fix what is marked, then run this again.", Tone::strong);
  return done_if(is_ready);
}

}  // namespace

void declare_doctor(Commands& commands) {
  auto [parser, options] = commands.add({"doctor",
                                         "Check that this machine is ready",
                                         {"kata doctor", "kata doctor --remote git@example.org:room.git"}},
                                        run_doctor);
  parser.add_flag("--prepare", options.only_prepares,
                  "Only get the compiler ready, so that the first verdict is quick");
  parser.add_option("--remote", options.remote, "Also prove that this laptop can push to that room")
      ->type_name("URL");
}

}  // namespace kata
