#include "adapters/cmake/build_steps.hpp"

#include <algorithm>
#include "text/pieces.hpp"

namespace kata {

// CMake writes a link as "BEFORE && LINKER && AFTER", with a colon where there is nothing to do.
bool only_compiles_and_links(const std::string& dry_run) {
  const Pieces lines = lines_of(dry_run);
  return std::all_of(lines.begin(), lines.end(), [](const std::string& line) {
    const std::string command = text_after(line, "] ");
    const bool compiles =
        contains(command, " -MD ") && contains(command, " -c ") && !contains(command, " && ");
    return !line.starts_with('[') || compiles || (command.starts_with(": && ") && command.ends_with(" && :"));
  });
}

}  // namespace kata
