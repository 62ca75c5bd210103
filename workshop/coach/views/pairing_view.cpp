#include "views/views.hpp"

#include <fmt/format.h>

namespace kata {
namespace {

std::string result_of(const Passed& passed, const Spelling& kata) {
  const std::string partners_move = " They run " + kata("take") + ", or press t.";
  switch (passed.result) {
    case Passed::Result::delivered:
      return "Sent to your partner." + partners_move;
    case Passed::Result::nothing_new:
      return "Nothing new to send: your partner can get it all already." + partners_move;
    case Passed::Result::partner_was_first:
      return fmt::format("your partner sent their work first. Your work is committed here: run {}, then {}",
                         kata("take"), kata("pass"));
    case Passed::Result::room_out_of_reach:
      return fmt::format("{}.\nYour work is committed here. Then run {} again.", passed.trouble,
                         kata("pass"));
    case Passed::Result::committed_here:
      break;
  }
  return "Committed. Swap seats: the next turn starts now.";
}

std::string result_of(const Taken& taken, const Spelling& kata) {
  switch (taken.result) {
    case Taken::Result::no_room:
      return "There is no remote, so nothing to take: on one laptop, pass is enough.";
    case Taken::Result::room_out_of_reach:
      return fmt::format("{}.\nNothing here has changed. Then run {} again.", taken.trouble, kata("take"));
    case Taken::Result::no_branch_yet:
      return "Nothing to take: the remote does not have your branch yet.";
    case Taken::Result::nothing_new:
      return "Nothing new to take. Has your partner run " + kata("pass") + "?";
    case Taken::Result::taken:
      return "Your turn: you have your partner's work.";
    case Taken::Result::merged:
      break;
  }
  if (taken.clashes.empty()) return "Your turn: your partner's work is merged with your own changes.";
  if (taken.rescue_branch.empty())
    return fmt::format("You both changed {}. You now have your partner's version.\nTo get yours back: {} {}",
                       joined(taken.clashes, ", "), kata("undo"), taken.kept);
  return fmt::format(
      "You both changed {0}. You now have your partner's version; yours is on {1}.\nTo see it: git diff HEAD "
      "{1}",
      joined(taken.clashes, ", "), taken.rescue_branch);
}

std::string description_of(const Entry& destination) {
  if (destination.event == Event::take) return "the state as taken";
  if (destination.event == Event::catch_up) return "the checkpoint";
  if (destination.event == Event::start) return "the start";
  return fmt::format("run {} ({})", destination.status.number,
                     destination.event == Event::run ? name_of(destination.run.verdict()) : "untested");
}

Line word_on_company(const Arrival& arrival, const std::string& pair) {
  const std::string names = arrival.others.empty() ? "someone" : joined(arrival.others, " and ");
  const std::string remedy = "start again in a new folder with another name, as in --pair " + pair + "-2";
  if (!arrival.name_is_taken)
    return fmt::format("Joined the work that {} began. If that is another pair with your initials, {}", names,
                       remedy);
  return {fmt::format("Warning: {} is already used by {}. That is fine for an ensemble. If another pair has "
                      "your initials, {}",
                      pair, names, remedy),
          Tone::amber};
}

}  // namespace

std::string words_for(const Passed& passed, const Spelling& kata) {
  Strings lines = {result_of(passed, kata)};
  if (!passed.left_behind.empty())
    lines.push_back(
        "Not sent, because git ignores, skips or filters it, or it is built, too large or a clone: " +
        clipped(joined(passed.left_behind, ", "), 600));
  if (!passed.new_and_not_code.empty())
    lines.push_back("New in this pass, and not code: " + clipped(joined(passed.new_and_not_code, ", "), 600));
  if (passed.lacks_identity)
    lines.push_back("No git identity, so your login name was used: " + identity_remedy);
  if (passed.journal_was_refused) lines.push_back(journal_refused_notice);
  return joined(lines, "\n");
}

std::string words_for(const Taken& taken, const Spelling& kata) {
  const std::string warning = fmt::format(
      "\nCareful: {} has taken the keyboard too. Agree who drives; if both do, the next take merges, and "
      "keeps both sides' work.",
      joined(taken.also_driving, " and "));
  return result_of(taken, kata) + word_on_late_saves(taken.replaced) +
         (taken.also_driving.empty() ? "" : warning);
}

std::string words_for(const Undone& undone, const Spelling& kata) {
  if (!undone.destination) return "there is no such run to go back to: see " + kata("log");
  const std::string destination = description_of(*undone.destination);
  if (undone.kept == 0)
    return fmt::format("You are at {} already. To go elsewhere, pick a run from {}", destination,
                       kata("log"));
  return fmt::format("Back at {}; changed {}.\nTo undo this: {} {}{}", destination,
                     joined(undone.replaced.changed, ", "), kata("undo"), undone.kept,
                     word_on_late_saves(undone.replaced));
}

std::string words_for(const Settled& settled, const Spelling& kata) {
  switch (settled.how) {
    case Settled::How::committed:
      return "Committed.";
    case Settled::How::behaviour_changed:
      return "Not committed: your tests pass, but behaviour has changed. See " + kata("step");
    case Settled::How::reverted:
      return fmt::format("Reverted {}. The attempt is kept: leave --tcr, then run {} {}{}",
                         joined(settled.reverted.changed, ", "), kata("undo"), settled.kept,
                         word_on_late_saves(settled.reverted));
    case Settled::How::left_alone:
      break;
  }
  return "";
}

std::string word_on_late_saves(const Replaced& replaced) {
  if (replaced.saved_meanwhile.empty()) return "";
  return "\nLeft as you saved it, because that was just now or it is over 8 MiB: " +
         joined(replaced.saved_meanwhile, ", ");
}

Reply reply_for(const Undone& undone, const Spelling& kata) {
  return {{{"to", description_of(undone.destination.value())},
           {"changed", undone.replaced.changed},
           {"kept", undone.kept == 0 ? Json() : Json(undone.kept)}},
          {words_for(undone, kata)}};
}

Lines lines_for(const Arrival& arrival, const std::string& pair, const Spelling& kata) {
  Lines lines;
  if (arrival.taken) lines.emplace_back(words_for(*arrival.taken, kata));
  if (!arrival.trouble.empty()) {
    const std::string outlook = arrival.kept_address.empty()
                                    ? "You can work now; pass and take will try again."
                                    : "Your room is still " + arrival.kept_address;
    lines.emplace_back(fmt::format("Warning: {}.\n{}", arrival.trouble, outlook), Tone::amber);
  }
  if (!arrival.met_the_room) return lines;
  if (!arrival.waiting_for_a_pass.empty())
    lines.emplace_back("Not sent until you run " + kata("pass") + ", because it is not code: " +
                           clipped(joined(arrival.waiting_for_a_pass, ", "), 600),
                       Tone::amber);
  if (arrival.joined_partner || arrival.name_is_taken) lines.push_back(word_on_company(arrival, pair));
  if (arrival.partner_has_work) lines.emplace_back("Your partner has work for you: run " + kata("take"));
  if (arrival.journal_was_refused) lines.emplace_back(journal_refused_notice, Tone::amber);
  lines.emplace_back(arrival.shares_journal
                         ? "Your runs and their code are shared with the room; --no-share turns that off."
                         : "Your runs are not shared with the room.");
  return lines;
}

std::string words_for(const Approved& approved, const Spelling& kata) {
  if (approved.files.empty())
    return "Nothing to approve: in the last run, no such test left a *.received.* file with anything new. "
           "Run " +
           kata("test");
  return fmt::format("Approved {}.\nTo undo this: {} {}", joined(approved.files, ", "), kata("undo"),
                     approved.kept);
}

}  // namespace kata
