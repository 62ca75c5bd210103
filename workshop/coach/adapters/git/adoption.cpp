#include "adapters/git/shared_files.hpp"

#include <fmt/format.h>

#include <random>

#include "adapters/os/machine.hpp"
#include "model/files/layout.hpp"
#include "model/files/snapshot.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

const std::string adoption_note = "kata-adopted";
const std::string folder_note = "kata-folder";

// Empty when the folder is in nobody's repository.
fs::path owners_root_of(const fs::path& root) {
  if (exists(root / ".git" / adoption_note)) return {};
  for (fs::path folder = root;; folder = folder.parent_path()) {
    if (exists(folder / ".git")) return folder;
    if (folder == folder.parent_path()) return {};
  }
}

bool is_ignored_whole(const fs::path& root, const fs::path& owners_root) {
  const std::string way = root.lexically_relative(owners_root);
  return root != owners_root &&
         Git(owners_root).attempt({"check-ignore", "--quiet", "./" + way + "/"}).succeeded();
}

// The repositories that the coach keeps inside an owner's, as one of that owner's folders sees them.
class PrivateRepositories {
 public:
  PrivateRepositories(fs::path root, fs::path owners_root)
      : root_(std::move(root)), owners_root_(std::move(owners_root)) {}

  Git at(const fs::path& repository) const { return Git(root_, Git::Adoption{repository, owners_root_}); }
  fs::path nowhere() const { return home() / "none"; }
  fs::path named_after_the_path() const {
    return home() / digest(root_ == owners_root_ ? "" : root_.lexically_relative(owners_root_).string());
  }

  // A folder that git has removed and made again is a new one to the disk, but still has its kata.toml.
  std::optional<fs::path> find(const std::string& exercise) const {
    for (const auto& repository : entries_of(home())) {
      if (read_text(repository / folder_note) == note_on_the_folder()) return repository;
    }
    const fs::path usual = named_after_the_path();
    if (!exists(usual / "HEAD")) return std::nullopt;
    if (!exists(usual / folder_note)) claim(usual);
    const bool is_ours = read_text(usual / folder_note) == note_on_the_folder() ||
                         (exists(root_ / Manifest::path) && is_for(exercise, usual));
    return is_ours ? std::optional(usual) : std::nullopt;
  }

  // For a kata that was moved by copying it.
  std::optional<fs::path> find_abandoned(const std::string& exercise) const {
    for (const auto& repository :
         exists(root_ / Manifest::path) ? entries_of(home()) : std::vector<fs::path>{}) {
      if (is_for(exercise, repository) &&
          !exists(at(repository).setting("core.worktree") / fs::path(Manifest::path)))
        return repository;
    }
    return std::nullopt;
  }

  // An earlier folder's repository moves aside, where that folder can still find it.
  fs::path make() const {
    fs::path usual = named_after_the_path();
    if (exists(usual)) rename(usual, home() / fmt::format("earlier-{}", std::random_device()()));
    at(usual).initialize();
    write_file(usual / adoption_note, {as_a_note("")});
    return usual;
  }

  void claim(const fs::path& repository) const {
    replace_file(repository / folder_note, {note_on_the_folder()});
  }

 private:
  fs::path home() const { return Git(owners_root_).folder() / "kata/adopted"; }
  std::string note_on_the_folder() const { return as_a_note(identity_of(root_) + "\n"); }

  bool is_for(const std::string& exercise, const fs::path& repository) const {
    return trimmed(at(repository).attempt({"symbolic-ref", "HEAD"}).out).ends_with("/" + flattened(exercise));
  }

  fs::path root_;
  fs::path owners_root_;
};

// A stored note kata-products lists files that git was told to ignore, although they may be a person's work.
void bring_back_the_products(const fs::path& repository) {
  const auto products = read_text(repository / "kata-products");
  if (!products) return;
  Strings rules = lines_of(read_text(repository / "info/exclude").value_or(""));
  std::erase_if(rules,
                [left_out = lines_of(*products)](const auto& rule) { return includes(left_out, rule); });
  replace_file(repository / "info/exclude", {joined(rules, "\n") + "\n"});
  remove(repository / "kata-products");
}

}  // namespace

Git git_of_adopted(const fs::path& root, const std::string& exercise) {
  const fs::path owners_root = owners_root_of(root);
  if (!owners_root.empty()) {
    const PrivateRepositories repositories(root, owners_root);
    if (const auto found = repositories.find(exercise)) return repositories.at(*found);
    if (!is_ignored_whole(root, owners_root)) return repositories.at(repositories.nowhere());
  }
  bring_back_the_products(root / ".git");
  return Git(root, Git::Adoption{});
}

void begin_adoption(const fs::path& root, const std::string& exercise) {
  const Git git = git_of_adopted(root, exercise);
  const bool is_adopted_already = git.has_repository() && exists(root / Manifest::path);
  if (!is_adopted_already && !SharedFiles(git).fit_in_a_kata())
    throw Error(
        fmt::format("{} is too large to be a kata: the limit is {}, without what git ignores. Go to the "
                    "kata's own folder, or add to .gitignore",
                    root.string(), limits_of_a_kata));
  if (!git.owner()) return begin_in_a_new_folder(root);

  const PrivateRepositories repositories(root, git.owner()->root());
  auto repository =
      git.has_repository() ? std::optional(git.folder()) : repositories.find_abandoned(exercise);
  if (!repository) repository = repositories.make();
  repositories.claim(*repository);
  repositories.at(*repository).configure({"core.worktree", root});
}

void begin_in_a_new_folder(const fs::path& root) {
  if (exists(root / ".git" / adoption_note)) return;
  Git(root).initialize();
  write_file(root / ".git/info/exclude", {data_text("workshop/coach/files/adoption/exclude")});
  write_file(root / ".git" / adoption_note, {as_a_note("")});
}

Git git_for_listing(const fs::path& folder) {
  const fs::path owners_root = owners_root_of(folder);
  const bool has_an_owner = !owners_root.empty() && !is_ignored_whole(folder, owners_root);
  return Git(folder, Git::Adoption{cache_folder() / "no-repository", has_an_owner ? owners_root : ""});
}

}  // namespace kata
