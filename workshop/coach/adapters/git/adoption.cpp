#include "adapters/git/adoption.hpp"

#include <fmt/format.h>

#include "adapters/git/ignore_rules.hpp"
#include "adapters/os/installation.hpp"
#include "model/approvals.hpp"
#include "model/code.hpp"
#include "model/digest.hpp"
#include "model/layout.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

const std::string products_note = "kata-products";

std::optional<Git> owners_git_around(const fs::path& root) {
  for (fs::path folder = root;; folder = folder.parent_path()) {
    if (const Git git(folder); git.has_repository()) return git;
    if (folder == folder.parent_path()) return std::nullopt;
  }
}

Pieces way_from(const fs::path& folder, const fs::path& root) {
  return folder == root ? Pieces{} : split(root.lexically_relative(folder).string(), '/');
}

// What its owner keeps out of git, a secret perhaps, stays out of the journal and the room.
Pieces owners_rules_for(const fs::path& root, const Git& owners) {
  const fs::path shared = owners.folder() / trimmed(read_text(owners.folder() / "commondir").value_or("."));
  Pieces rules =
      rules_seen_from(way_from(owners.root(), root), read_text(shared / "info/exclude").value_or(""));
  fs::path folder = owners.root();
  for (const auto& step : way_from(folder, root)) {
    rules += rules_seen_from(way_from(folder, root), read_text(folder / ".gitignore").value_or(""));
    folder /= step;
  }
  return rules;
}

void write_rules(const Git& git) {
  Pieces rules = lines_of(data_text("workshop/adoption/exclude"));
  if (const auto owners = owners_git_around(git.root()); owners && !owners->is_for_an_adopted_folder())
    rules += owners_rules_for(git.root(), *owners);
  for (const auto& entry : entries_of(git.root())) {
    std::error_code unreadable;
    if (exists(entry / "CMakeCache.txt", unreadable) || exists(entry / "meson-private", unreadable))
      rules.push_back(rule_for(entry.filename()));
  }
  rules += lines_of(text_after(read_text(git.folder() / products_note).value_or(""), "format 1\n"));
  const std::string text = joined(rules, "\n") + "\n";
  if (read_text(git.folder() / "info/exclude") != text) replace_file(git.folder() / "info/exclude", {text});
}

// Nothing when there are too many to list at once.
std::optional<Paths> files_to_adopt(const Git& git) {
  const Outcome listed = git.attempt_briefly({"ls-files", "-z", "--others", "--exclude-standard"});
  return listed.succeeded() ? std::optional(split(listed.out, '\0')) : std::nullopt;
}

std::uintmax_t size_of(const fs::path& root, const Paths& paths) {
  std::uintmax_t size = 0;
  for (const auto& path : paths) {
    std::error_code no_file;
    const auto more = file_size(root / path, no_file);
    size += no_file ? 0 : more;
  }
  return size;
}

bool is_a_built_program(const fs::path& path) {
  const auto file = read_file(path);
  return file && file->kind == File::Kind::executable && contains(file->text, {"\0", 1});
}

// An owner may track a file although a rule ignores it.
void add_what_the_owner_tracks(const Git& git) {
  const auto owners = owners_git_around(git.root());
  if (!owners || owners->is_for_an_adopted_folder()) return;
  std::string paths;
  const std::string folder = ":(literal)" + git.root().lexically_relative(owners->root()).string();
  for (const auto& path : split(owners->attempt({"ls-files", "-z", "--", folder}).out, '\0')) {
    if (is_regular_file(owners->root() / path) && !is_received_file(path))
      paths += (owners->root() / path).lexically_relative(git.root()).string() + '\0';
  }
  git.run({"update-index", "--add", "-z", "--stdin"}, paths);
}

}  // namespace

Git git_of_adopted(const fs::path& root) {
  const auto owners = owners_git_around(root);
  const bool is_own = !owners || (owners->root() == root && owners->is_for_an_adopted_folder());
  const std::string way = is_own ? "" : joined(way_from(owners->root(), root), "/");
  Git git(root, is_own ? fs::path() : owners->folder() / "kata/adopted" / digest(way));
  if (git.has_repository()) {
    write_rules(git);
    return git;
  }
  // A folder that the repository around it ignores is no part of that.
  return !way.empty() && owners->attempt({"check-ignore", "--quiet", "./" + way + "/"}).succeeded()
             ? Git(root)
             : git;
}

void begin_adoption(const Git& git) {
  git.initialize();
  write_file(git.folder() / Git::adoption_note, {"format 1\n"});
  write_rules(git);
  auto paths = files_to_adopt(git);
  if (!paths || paths->size() > most_files_in_a_kata || size_of(git.root(), *paths) > largest_kata) {
    remove_all(git.folder());
    throw Error(
        fmt::format("{} is too large to be a kata: the limit is {}, without what git ignores. Go to the "
                    "kata's own folder, or add to .gitignore",
                    git.root().string(), limits_of_a_kata));
  }
  std::erase_if(*paths, [&](const auto& path) { return !is_a_built_program(git.root() / path); });
  ignore_products(git, *paths);
  add_what_the_owner_tracks(git);
}

void ignore_products(const Git& git, const Paths& products) {
  if (products.empty() || !git.has_repository()) return;
  std::string note = read_text(git.folder() / products_note).value_or("format 1\n");
  for (const auto& path : products) note += rule_for(path) + "\n";
  replace_file(git.folder() / products_note, {note});
  write_rules(git);
}

}  // namespace kata
