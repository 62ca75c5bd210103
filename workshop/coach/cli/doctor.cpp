#include "loop/doctor.hpp"

#include <fmt/core.h>

#include "cli/output.hpp"
#include "cli/subcommands.hpp"

namespace kata {
namespace {

Lines lines_for(const Finding& finding) {
  const Span state = finding.is_fine ? Span{"ok   ", Tone::green}
                                     : Span{finding.is_essential ? "MEND " : "gap  ",
                                            finding.is_essential ? Tone::red : Tone::amber};
  Lines lines = {Line(state.text, state.tone).add(fmt::format("{:<14}{}", finding.subject, finding.detail))};
  if (!finding.is_fine) lines.emplace_back(std::string(19, ' ') + finding.remedy, Tone::strong);
  return lines;
}

int run_doctor(const Invocation& invocation) {
  std::vector<Finding> findings;
  {
    const ProgressLine progress("Trying each tool, and a real compile");
    findings = examine_this_machine();
  }
  bool is_ready = true;
  bool has_gaps = false;
  for (const auto& finding : findings) {
    is_ready = is_ready && (finding.is_fine || !finding.is_essential);
    has_gaps = has_gaps || !finding.is_fine;
    report(invocation,
           {{"check", finding.subject},
            {"ok", finding.is_fine},
            {"essential", finding.is_essential},
            {"detail", finding.detail},
            {"remedy", finding.remedy}},
           lines_for(finding));
  }
  const std::string ready =
      has_gaps ? "Ready for a workshop. The gaps will not stop you." : "Ready for a workshop.";
  tell(invocation, is_ready ? ready : "Not ready: mend what is marked, then run this again.", Tone::strong);
  return is_ready ? done : not_green;
}

}  // namespace

Subcommand doctor_command() {
  return {"doctor", "Check that this machine is ready", {}, {"kata doctor"}, run_doctor};
}

}  // namespace kata
