#include "adapters/os/files.hpp"
#include "model/files/layout.hpp"

#include <fmt/format.h>
#include <unistd.h>
#include <uv.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <random>
#include <utility>

namespace kata {
namespace {

// All is 0 for what is not there.
uv_stat_t status_of(const fs::path& path) {
  uv_fs_t request{};
  uv_fs_stat(nullptr, &request, path.c_str(), nullptr);
  const uv_stat_t status = request.statbuf;
  uv_fs_req_cleanup(&request);
  return status;
}

}  // namespace

const fs::path& with_its_folder(const fs::path& path) {
  const fs::path folder = path.parent_path();
  std::error_code reported_by_the_write;
  if (!folder.has_relative_path() || is_directory(folder, reported_by_the_write)) return path;
  if (folder.filename() == ".git") require_folder(folder.parent_path());
  create_directory(with_its_folder(folder), reported_by_the_write);
  return path;
}

void require_folder(const fs::path& workspace) {
  if (!is_directory(workspace))
    throw Error(workspace.string() +
                " has been moved, renamed or deleted: go to where it is now, and start kata there");
}

Error cannot_write(const fs::path& path) {
  return Error(fmt::format("cannot write {}: {}. Check the disk's space and the folder's permissions",
                           path.string(), std::strerror(errno)));
}

std::optional<std::string> read_text(const fs::path& path) {
  std::error_code error;
  if (!is_regular_file(path, error)) return std::nullopt;
  std::ifstream stream(path, std::ios::binary);
  if (!stream) return std::nullopt;
  std::string text;
  std::array<char, 16384> part{};
  while (stream.read(part.data(), part.size()) || stream.gcount() > 0)
    text.append(part.data(), stream.gcount());
  return stream.bad() ? std::nullopt : std::optional(std::move(text));
}

std::optional<File> read_file(const fs::path& path) {
  std::error_code error;
  const auto status = symlink_status(path, error);
  if (is_symlink(status)) return File{read_symlink(path, error).string(), File::Kind::link};
  if (!is_regular_file(status)) return std::nullopt;
  if (const auto size = file_size(path, error); !error && size > largest_file)
    return File{stamp_of({path}), File::Kind::too_large};
  auto text = read_text(path);
  if (!text) return exists(path, error) ? std::optional(File{"", File::Kind::unreadable}) : std::nullopt;
  const bool is_executable = (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
  return File{std::move(*text), is_executable ? File::Kind::executable : File::Kind::plain};
}

std::optional<File> read_through_links(const fs::path& path) {
  std::error_code error;
  auto file = read_file(path);
  if (file && file->kind == File::Kind::link) {
    const fs::path target = canonical(path, error);
    const bool leads_back = (path.string() + "/").starts_with(target.string() + "/");
    file = error || leads_back ? File{"", File::Kind::unreadable} : read_file(target);
  }
  if (!file && is_directory(path, error) && access(path.c_str(), R_OK | X_OK) != 0 && errno == EACCES)
    return File{"", File::Kind::unreadable};
  return file;
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator item(folder, error); !error && item != end(item); item.increment(error))
    entries.push_back(*item);
  return entries;
}

Paths paths_below(const fs::path& folder) {
  Paths paths;
  std::error_code error;
  const std::size_t prefix = (folder / "").string().size();
  for (fs::recursive_directory_iterator item(folder, error); !error && item != end(item);
       item.increment(error))
    paths.push_back(item->path().string().substr(prefix));
  return paths;
}

Snapshot read_tree(const fs::path& folder, bool (*leave_out)(std::string_view)) {
  Snapshot files;
  for (const auto& entry : entries_of(folder)) {
    const std::string name = entry.filename();
    if (leave_out != nullptr && leave_out(name)) continue;
    const auto file = read_through_links(entry);
    if (file && !file->has_content())
      throw Error(entry.string() + " cannot be read, or is over 8 MiB: check the file and its permissions");
    files.merge(file ? Snapshot{{name, *file}} : moved_to(name + "/", read_tree(entry, leave_out)));
  }
  return files;
}

void write_file(const fs::path& path, const File& file) {
  if (file.kind == File::Kind::link) return fs::create_symlink(file.text, with_its_folder(path));
  std::ofstream stream(with_its_folder(path), std::ios::binary);
  if (!(stream << file.text << std::flush)) throw cannot_write(path);
  if (file.kind == File::Kind::executable)
    permissions(path, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                fs::perm_options::add);
}

void write_tree(const fs::path& folder, const Snapshot& files) {
  for (const auto& [path, file] : files) {
    if (file.has_content()) write_file(folder / path, file);
  }
}

void replace_file(const fs::path& path, const File& file) {
  const fs::path draft = path.parent_path() / fmt::format(".kata-{}.tmp", std::random_device()());
  write_file(draft, file);
  rename(draft, path);
}

bool has_files(const fs::path& folder) {
  return exists(folder) && (!is_directory(folder) || !fs::is_empty(folder));
}

std::string stamp_of(const std::vector<fs::path>& paths) {
  std::string stamps;
  for (const auto& path : paths) {
    const uv_stat_t status = status_of(path);
    stamps += fmt::format("{} {} {}.{}\n", path.native(), status.st_size, status.st_mtim.tv_sec,
                          status.st_mtim.tv_nsec);
  }
  return digest(stamps);
}

Duration age_of(const fs::path& path) {
  std::error_code missing;
  const auto written = last_write_time(path, missing);
  return missing ? Duration(0)
                 : std::chrono::duration_cast<Duration>(fs::file_time_type::clock::now() - written);
}

Time time_on_the_disk_of(const fs::path& path) {
  const uv_timespec_t written = status_of(path).st_mtim;
  return Time(std::chrono::seconds(written.tv_sec) + Duration(written.tv_nsec / 1'000'000));
}

std::string identity_of(const fs::path& folder) {
  const uv_stat_t found = status_of(folder);
  return fmt::format("{} {}.{}", found.st_ino, found.st_birthtim.tv_sec, found.st_birthtim.tv_nsec);
}

bool mark_as_used(const fs::path& path) {
  std::error_code missing;
  last_write_time(path, fs::file_time_type::clock::now(), missing);
  return !missing;
}

void require_free_space(const fs::path& folder) {
  std::error_code unknown;
  const auto space = fs::space(folder, unknown);
  if (!unknown && space.capacity > 0 && space.available < (std::uintmax_t{1} << 20U))
    throw Error("the disk that holds " + folder.string() + " is full: free some space, and try again");
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  std::string pattern = with_its_folder(parent / "XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw cannot_write(parent);
  path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  remove_all(path_, ignored);
}

}  // namespace kata
