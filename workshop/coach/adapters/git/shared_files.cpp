#include "adapters/git/shared_files.hpp"

#include <fstream>

#include "adapters/os/machine.hpp"
#include "adapters/os/waiting.hpp"
#include "formats/workspace_format.hpp"
#include "model/files/layout.hpp"
#include "model/files/snapshot.hpp"
#include "model/parallel.hpp"
#include "text/text.hpp"

namespace kata {
namespace {

const std::string held_back_note = "kata-held-back";

std::string report_named_in(const fs::path& root) {
  try {
    const std::string report =
        manifest_in(Manifest::path, read_text(root / Manifest::path).value_or("")).report;
    return report.empty() ? "" : (root / report / "").lexically_normal().parent_path().string();
  } catch (const Error&) {
    return "";  // The run will say what is wrong with it.
  }
}

// What a build or a test run has made, beyond what workshop/coach/files/adoption/exclude can name.
class Products {
 public:
  explicit Products(fs::path root) : root_(std::move(root)), report_(report_named_in(root_)) {}

  bool is_a_report(const std::string& path) const {
    const std::string place = root_ / path;
    return !report_.empty() &&
           (place == report_ || (place.starts_with(report_ + "/") && lowercase(path).ends_with(".xml")));
  }

  bool is_built(const std::string& path) {
    std::error_code gone;
    const auto status = symlink_status(root_ / path, gone);
    const bool can_be_run =
        is_regular_file(status) && (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
    return is_a_build_folder(fs::path(path).parent_path()) ||
           (can_be_run && is_a_compiled_program(root_ / path));
  }

 private:
  bool is_a_build_folder(const fs::path& folder) {
    if (folder.empty()) return false;
    if (!build_folders_.contains(folder)) {
      std::error_code unreadable;
      const bool is_one = is_a_build_folder(folder.parent_path()) || folder == "build" ||
                          exists(root_ / folder / "CMakeCache.txt", unreadable) ||
                          exists(root_ / folder / "meson-private", unreadable);
      build_folders_[folder] = is_one;
    }
    return build_folders_[folder];
  }

  fs::path root_;
  std::string report_;
  std::map<fs::path, bool> build_folders_;
};

// If nothing in a folder is shared, the folder is named in place of its files.
std::string outermost_unshared(const std::string& path, const std::set<std::string>& shared) {
  for (auto end = path.find('/'); end != std::string::npos; end = path.find('/', end + 1)) {
    std::string folder = path.substr(0, end + 1);
    const auto next = shared.lower_bound(folder);
    if (next == shared.end() || !next->starts_with(folder)) return folder;
  }
  return path;
}

// 0 for a link, and for what is gone.
std::uintmax_t size_of(const fs::path& path) {
  std::error_code no_file;
  const auto size = is_symlink(path, no_file) ? 0 : file_size(path, no_file);
  return no_file ? 0 : size;
}

}  // namespace

bool is_a_compiled_program(const fs::path& path) {
  std::string start(4, ' ');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return includes({"\177ELF", "\xCF\xFA\xED\xFE"}, start);
}

bool is_behind_a_link(const fs::path& root, const std::string& path) {
  std::error_code gone;
  for (auto end = path.find('/'); end != std::string::npos; end = path.find('/', end + 1)) {
    if (is_symlink(root / path.substr(0, end), gone)) return true;
  }
  return false;
}

// Without a repository, git still reads the folder's .gitignore and the user's own rules.
Git SharedFiles::judge() const {
  if (auto owner = git_.owner()) return *owner;
  if (git_.has_repository()) return git_;
  Git empty(git_.root(), Git::Adoption{cache_folder() / "empty-repository"});
  const FileLock lock(cache_folder() / "empty-repository.lock");
  empty.initialize();
  return empty;
}

Arguments SharedFiles::listing_command(const Arguments& options) const {
  return Arguments{"-C", git_.root(), "ls-files", "-z"} + options;
}

Arguments SharedFiles::usual_options() const {
  const Arguments options = {"-t", "--cached", "--others", "--exclude-standard"};
  const std::string our_rules =
      "--exclude-from=" + (data_folder() / "workshop/coach/files/adoption/exclude").string();
  return options + (git_.adoption() ? Arguments{our_rules} : Arguments{});
}

Paths SharedFiles::held_back() const {
  return git_.has_repository()
             ? split(body_of_note(read_text(git_.folder() / held_back_note).value_or("")), '\0')
             : Paths{};
}

void SharedFiles::hold_back(const Paths& paths) const {
  if (!paths.empty())
    replace_file(git_.folder() / held_back_note, {as_a_note(joined(held_back() + paths, {"\0", 1}))});
}

SharedFiles::Listing SharedFiles::list() const {
  const fs::path& root = git_.root();
  const Paths held = held_back();
  Products products(root);
  const bool has_an_owner = git_.owner().has_value();
  Listing listing;
  for (const auto& line : split(judge().run(listing_command(usual_options())), '\0')) {
    const std::string path = line.substr(2);
    const bool is_tracked = !line.starts_with('?');
    const bool is_another_clone =
        path.ends_with('/') || (has_an_owner && is_directory(symlink_status(root / path)));
    if (is_another_clone || is_behind_a_link(root, path) || products.is_a_report(path)) continue;
    if (!is_tracked && (includes(held, path) || (git_.adoption() && products.is_built(path)))) continue;
    listing.paths.insert(path);
    if (is_tracked) listing.tracked.insert(path);
  }
  if (exists(root / Manifest::path)) listing.paths.insert(Manifest::path);
  for (const auto& path : listing.paths) listing.sizes[path] = size_of(root / path);
  for (const auto& path : files_past_the_limit(listing.sizes)) {
    if (path != Manifest::path) listing.paths.erase(path);
  }
  return listing;
}

bool SharedFiles::fit_in_a_kata() const {
  if (judge().attempt_briefly(listing_command(usual_options())).end != Outcome::End::exited) return false;
  const Listing listing = list();
  return std::ranges::all_of(listing.sizes, [&](const auto& file) {
    return listing.paths.contains(file.first) || file.second > largest_file;
  });
}

Paths SharedFiles::left_behind() const {
  // The coach's own rules are in the info/exclude of a repository that it has made.
  const bool has_our_rules = git_.adoption() && !git_.owner();
  const Arguments not_ignored = {"--cached", "--others",
                                 has_our_rules ? "--exclude-per-directory=.gitignore" : "--exclude-standard"};
  const Arguments ignored_code =
      Arguments{"--others", "--ignored", "--exclude-standard", "--"} + code_folders;
  const auto shared = to_commit();
  const Paths held = held_back();
  const Products products(git_.root());

  std::set<std::string> paths;
  for (const auto& path :
       split(judge().run(listing_command(not_ignored)) + judge().run(listing_command(ignored_code)), '\0')) {
    const bool is_nobodys_work = is_editor_litter(path) || is_received_file(path) || path.ends_with(".o") ||
                                 products.is_a_report(path);
    if (!shared.contains(path) && (!is_nobodys_work || includes(held, path)))
      paths.insert(outermost_unshared(path, shared));
  }
  return {paths.begin(), paths.end()};
}

Paths SharedFiles::ignored() const {
  return split(judge().run(listing_command({"--others", "--ignored", "--exclude-standard", "--directory"})),
               '\0');
}

std::set<std::string> SharedFiles::to_commit() const {
  std::set<std::string> paths = list().paths;
  for (const auto& path : private_among({paths.begin(), paths.end()}, /*are_from_commits=*/true))
    paths.erase(path);
  return paths;
}

Strings SharedFiles::ask_about(const Paths& paths, const Arguments& command) const {
  std::string questions;
  for (const auto& path : paths) {
    // With "./", no name is taken for a pattern.
    if (path != Manifest::path && !is_behind_a_link(git_.root(), path)) questions += "./" + path + '\0';
  }
  const Outcome outcome = judge().attempt(Arguments{"-C", git_.root()} + command, questions);
  if (outcome.end != Outcome::End::exited || outcome.code > 1)
    throw Error("git cannot tell which files are private (" + first_line(outcome.err) + "): run git status");
  return split(outcome.out, '\0');
}

Paths SharedFiles::private_among(const Paths& paths, bool are_from_commits) const {
  const bool has_an_owner = git_.owner().has_value();
  auto flagged = meanwhile([&] { return split(judge().run(listing_command({"-v"})), '\0'); });
  Paths found;
  // What the coach has committed counts as tracked, but nobody has chosen that.
  const Arguments tracked_too = has_an_owner ? Arguments{} : Arguments{"--no-index"};
  for (const auto& answer : ask_about(paths, Arguments{"check-ignore", "-z", "--stdin"} + tracked_too))
    found.push_back(answer.substr(2));

  // Each answer is a path, "filter", and its value.
  const Strings filters = has_an_owner || !are_from_commits
                              ? ask_about(paths, {"check-attr", "-z", "--stdin", "filter"})
                              : Strings{};
  for (std::size_t at = 0; at + 2 < filters.size(); at += 3) {
    if (!includes({"unspecified", "unset"}, filters[at + 2])) found.push_back(filters[at].substr(2));
  }
  // S is skip-worktree, and a small letter is assume-unchanged.
  for (const auto& line : flagged.get()) {
    if (line[0] == 'S' || std::islower(static_cast<unsigned char>(line[0]))) found.push_back(line.substr(2));
  }
  std::erase_if(found, [&](const auto& path) { return path == Manifest::path || !includes(paths, path); });
  return found;
}

}  // namespace kata
