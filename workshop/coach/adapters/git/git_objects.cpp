#include "adapters/git/git.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "adapters/os/machine.hpp"
#include "model/exercises/exercise.hpp"

namespace kata {
namespace {

const Strings modes = {"100644", "100755", "120000"};  // In the order of File::Kind.

std::string data(const std::string& bytes) { return fmt::format("data {}\n{}\n", bytes.size(), bytes); }

std::string script_for(const NewCommit& commit, const std::string& branch) {
  std::string script =
      fmt::format("commit {}\nmark :1\ncommitter kata <{}> {} +0000\n{}", branch, coach_email,
                  commit.time.time_since_epoch().count() / 1000, data(commit.message));
  for (const auto& parent : commit.parents)
    script += (&parent == commit.parents.data() ? "from " : "merge ") + parent + "\n";
  script += "deleteall\n";
  for (const auto& [path, file] : commit.files)
    script += fmt::format("M {} inline {}\n{}", mode_of(file), quoted_path(path), data(file.text));
  return script + "\n";
}

// The contents of many objects, in order, from one process.
std::vector<std::string> objects_named(const Git& git, const Names& names) {
  if (names.empty()) return {};
  const std::string output =
      git.run({"cat-file", "--batch=%(objectsize)", "--buffer"}, joined(names, "\n") + "\n");
  std::vector<std::string> objects;
  for (std::size_t at = 0; at < output.size();) {
    const std::string heading = first_line(std::string_view(output).substr(at));
    const auto size = whole_number(heading);
    if (!size) throw Error("git has lost an object (" + heading + "): run git fsck");
    objects.push_back(output.substr(at + heading.size() + 1, *size));
    at += heading.size() + *size + 2;
  }
  return objects;
}

}  // namespace

std::string mode_of(const File& file) { return modes.at(static_cast<int>(file.kind)); }

std::string quoted_path(const std::string& path) {
  return '"' + replaced(replaced(replaced(path, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n") + '"';
}

std::string store(const Git& git, const NewCommit& commit, const std::string& ref) {
  const std::string branch = ref.empty() ? unnamed_ref : ref;
  return last_commit_imported(git, script_for(commit, branch), branch);
}

std::string store_in_a_row(const Git& git, const std::vector<NewCommit>& commits) {
  std::string script;
  for (const NewCommit& commit : commits) script += script_for(commit, unnamed_ref);
  return last_commit_imported(git, script, unnamed_ref);
}

std::optional<File::Kind> kind_of_file(const std::string& path, const std::string& mode) {
  const auto known = std::find(modes.begin(), modes.end(), mode);
  if (known == modes.end() || !stays_inside(path)) return std::nullopt;
  return static_cast<File::Kind>(known - modes.begin());
}

Refs refs_at(const Git& git, const Arguments& names_and_options) {
  Refs refs;
  for (const auto& line :
       lines_of(git.run(Arguments{"for-each-ref", "--format=%(objectname) %(refname)"} + names_and_options)))
    refs[text_after(line, " ")] = text_before(line, " ");
  return refs;
}

Snapshot snapshot_at(const Git& git, const std::string& name) {
  Names blobs;
  std::vector<std::pair<std::string, File::Kind>> places;
  for (const auto& line : split(git.run({"ls-tree", "-r", "-z", name}), '\0')) {
    const Strings fields = split(line.substr(0, line.find('\t')), ' ');
    const std::string path = line.substr(line.find('\t') + 1);
    const auto kind = kind_of_file(path, fields.at(0));
    if (!kind) continue;
    blobs.push_back(fields.at(2));
    places.emplace_back(path, *kind);
  }
  auto texts = objects_named(git, blobs);
  Snapshot files;
  for (std::size_t at = 0; at < texts.size(); ++at)
    files[places[at].first] = {std::move(texts[at]), places[at].second};
  return files;
}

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

std::string last_commit_imported(const Git& git, std::string script, const std::string& branch) {
  script += "get-mark :1\n";
  if (branch == unnamed_ref) script += "reset " + branch + "\n\n";
  // With --done, a script that is cut short by a crash changes nothing.
  return first_line(
      git.run({"-c", "core.hooksPath=/dev/null", "fast-import", "--quiet", "--done"}, script + "done\n"));
}

}  // namespace kata
