#pragma once

#include <string>

namespace kata {

// Whether every command that `ninja -n -v` has listed only compiles or links. Any other, such as a step after
// linking or a generator, may run the project's code.
bool only_compiles_and_links(const std::string& dry_run);

}  // namespace kata
