#include "adapters/git/patches.hpp"

#include "adapters/git/git_objects.hpp"
#include "adapters/os/installation.hpp"

namespace kata {

std::vector<Snapshot> states_after(const std::vector<Patch>& patches, const Snapshot& first) {
  const TemporaryFolder folder = scratch_folder();
  write_tree(folder.path(), first);
  std::vector<Snapshot> states;
  for (const auto& [path, text] : patches) {
    const Outcome outcome =
        Git(folder.path()).attempt({"-c", "core.autocrlf=false", "apply", "--whitespace=nowarn"}, text);
    if (!outcome.succeeded())
      throw Error(path + " does not apply (" + first_line(outcome.err) +
                  "): edit moves on the solution branch, and record them");
    states.push_back(read_tree(folder.path()));
  }
  return states;
}

std::vector<std::string> diffs_leading_to(const std::vector<Snapshot>& states, const Snapshot& first) {
  const TemporaryFolder folder = scratch_folder();
  const Git git(folder.path());
  git.initialize();
  std::vector<std::string> diffs;
  std::string before = store(git, {"", first});
  for (const Snapshot& state : states) {
    const std::string after = store(git, {"", state});
    std::string& diff = diffs.emplace_back();
    // An index line would change with every earlier edit of its file.
    for (const auto& line : split(git.run({"diff-tree", "--patch", "--no-renames", before, after}), '\n'))
      diff += line.starts_with("index ") ? "" : line + "\n";
    before = after;
  }
  return diffs;
}

}  // namespace kata
