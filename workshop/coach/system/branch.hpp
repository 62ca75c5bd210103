#pragma once

#include <string>

#include "system/journal.hpp"

namespace kata {

// The pair's branch, ready to be committed to. It needs the open journal, whose lock protects it.
class Branch {
 public:
  enum class Hooks { run, skip };

  // Throws Refusal, with the way out, on any other branch, a detached HEAD or an unfinished merge.
  Branch(const Workspace& workspace, Journal& journal);

  bool has_changes() const { return has_changes_; }
  // Commits every change. Throws Refusal when a hook refuses.
  void commit(const std::string& message, Hooks hooks = Hooks::skip);
  // Without one, commits still go through, under the login name.
  bool has_identity() const;
  // Makes a branch rescue/… at the commit, and returns its name.
  std::string rescue(const std::string& commit) const;

 private:
  [[noreturn]] void refuse_detached();
  [[noreturn]] void refuse(const std::string& cause, const std::string& remedy);

  const Workspace& workspace_;
  Journal& journal_;
  bool has_changes_ = false;
};

// Throws Refusal, with the way out, during a merge, rebase, cherry-pick or revert.
void require_no_merge_in_progress(const Workspace& workspace, Journal& journal);

inline const std::string identity_remedy =
    "run git config --global user.name \"Your Name\" && git config --global user.email you@example.org";

bool has_git_identity(const std::map<std::string, std::string>& git_settings);

}  // namespace kata
