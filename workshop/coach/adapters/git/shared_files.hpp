#pragma once

#include <map>
#include <set>

#include "adapters/git/git.hpp"

namespace kata {

// The one place that decides which files may be recorded, committed and sent. It asks the git of the folder's
// owner, which knows every ignore rule. In an adopted folder it also leaves out what is plainly a build's
// product, unless the owner tracks it.
class SharedFiles {
 public:
  struct Listing {
    std::set<std::string> paths;
    std::set<std::string> tracked;
    std::map<std::string, std::size_t> sizes;  // Of those past the limit too, which `paths` lacks.
  };

  explicit SharedFiles(Git git) : git_(std::move(git)) {}

  // What the journal records.
  Listing list() const;
  // Of those, what a commit may hold.
  std::set<std::string> to_commit() const;
  // Of any paths, past or present, those that must not leave the laptop now: git ignores them, skips them, or
  // would change them with a filter such as an encryption. Our own commits do pass through our own filters.
  Paths private_among(const Paths& paths, bool are_from_commits) const;

  // Gives up at once in a folder such as a whole home.
  bool fit_in_a_kata() const;

  // What stays here although its owner may expect it to go: all that git does not ignore, and ignored code.
  Paths left_behind() const;

  // A folder of ignored files stands for them all.
  Paths ignored() const;

  // They stay here until the owner tracks them.
  void hold_back(const Paths& paths) const;

 private:
  Git judge() const;
  Strings ask_about(const Paths& paths, const Arguments& command) const;
  Arguments listing_command(const Arguments& options) const;
  Arguments usual_options() const;
  Paths held_back() const;

  Git git_;
};

// Such a file is never sent: on a partner's laptop, make would think that it is up to date.
bool is_a_compiled_program(const fs::path& path);

// Whether it is reached through a link, and so may lie outside the folder.
bool is_behind_a_link(const fs::path& root, const std::string& path);

// An adopted folder has a repository of the coach's, apart from any that its owner has. So no commit, hook,
// remote or staged change of theirs is ever touched, and a room gets none of their history.

// The coach's repository for that kata, whether or not it has been made yet. It follows a renamed folder.
Git git_of_adopted(const fs::path& root, const std::string& exercise);

// Makes it, unless it is there. Throws Error, and changes nothing, when the folder is too large to be a kata.
void begin_adoption(const fs::path& root, const std::string& exercise);

// For a new folder, which is no part of any repository around it.
void begin_in_a_new_folder(const fs::path& root);

// For asking which files of any folder may be shared.
Git git_for_listing(const fs::path& folder);

}  // namespace kata
