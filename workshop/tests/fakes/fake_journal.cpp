#include "fakes/fake_journal.hpp"

#include "text/text.hpp"

namespace kata {
namespace {

History last_of(const History& history, int most) {
  return {history.end() - std::min<std::ptrdiff_t>(most, std::ssize(history)), history.end()};
}

std::string lines_marked(const std::string& mark, const File& file) {
  std::string text;
  for (const auto& line : lines_of(file.text)) text += mark + line + "\n";
  return text;
}

}  // namespace

std::vector<History> journals_among(const FakeJournals& journals, const Manifest& pair, int most) {
  std::vector<History> found;
  for (const auto& [clone, history] : journals) {
    if (Manifest{history.back().exercise, history.back().pair}.branch() == pair.branch())
      found.push_back(last_of(history, most));
  }
  return found;
}

std::map<std::string, std::string> changes_among(const FakeCommits& all, const Commits& commits) {
  std::map<std::string, std::string> changes;
  for (const auto& id : commits) {
    const Commits& parents = all.by_id.at(id).parents;
    Snapshot after = all.files_at(id);
    Snapshot before = parents.empty() ? after : all.files_at(parents.front());
    for (const auto& path : changed_paths(before, after))
      changes[id] += joined({"diff --git", path, path}, " ") + "\n@@\n" + lines_marked("-", before[path]) +
                     lines_marked("+", after[path]);
  }
  return changes;
}

History FakeJournal::latest(int most) const { return last_of(own, most); }

Entry FakeJournal::append(Entry entry, const Snapshot& files) {
  for (const History& partners : journals_among(fetched, {entry.exercise, entry.pair}, 1))
    entry.after.push_back(partners.back().commit);
  entry.tree = fingerprint(files);
  entry.commit = commits_.add(
      {std::to_string(commits_.by_id.size()), files, own.empty() ? Commits{} : Commits{own.back().commit}});
  return own.emplace_back(std::move(entry));
}

std::vector<History> FakeJournal::journals_of(const Manifest& pair, int most) const {
  return std::vector<History>{latest(most)} + journals_among(fetched, pair, most);
}

}  // namespace kata
