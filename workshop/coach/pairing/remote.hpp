#pragma once

#include <map>
#include <optional>
#include <string>

#include "system/workspace.hpp"

namespace kata {

// The room that a workspace shares with its partner: the git remote `origin`.
// Every call that uses the network throws Refusal, with the remedy, when the remote is in trouble.
class Remote {
 public:
  enum class Push { delivered, up_to_date, behind };

  // Nothing when the pair works on one laptop.
  static std::optional<Remote> of(const Workspace& workspace,
                                  const std::map<std::string, std::string>& git_settings);

  // Sends the pair's branch and, unless sharing is off, the journal. `behind`: the partner was first.
  Push push() const;
  void push_journal(const Cancellation& cancelled) const;
  // Brings the pair's branch to a local ref. False when the remote has no such branch yet.
  bool fetch(const std::string& ref, const Cancellation& cancelled = {}) const;
  // Brings every journal whose ref begins with the prefix.
  void fetch_journals(const std::string& prefix) const;

  std::string tracking_ref() const { return "refs/remotes/origin/" + workspace_.branch(); }
  // This clone's journal, as the room names it.
  const std::string& journal_ref() const { return journal_ref_; }
  bool shares_journal() const { return shares_journal_; }

 private:
  Remote(Workspace workspace, std::string journal_ref, bool shares_journal)
      : workspace_(std::move(workspace)),
        journal_ref_(std::move(journal_ref)),
        shares_journal_(shares_journal) {}

  Workspace workspace_;
  std::string journal_ref_;
  bool shares_journal_;
};

}  // namespace kata
