#pragma once

#include "adapters/git/git.hpp"

namespace kata {

// An adopted folder has a repository of the coach's, apart from any that its owner has. So no commit, hook,
// remote or staged change of theirs is ever touched, and a room gets none of their history.

// The coach's repository for that folder, whether or not it has been made yet.
Git git_of_adopted(const fs::path& root);

// Makes it. Throws Error, and leaves nothing behind, when the folder is too large to be a kata.
void begin_adoption(const Git& git);

// From now on git ignores these files.
void ignore_products(const Git& git, const Paths& products);

}  // namespace kata
