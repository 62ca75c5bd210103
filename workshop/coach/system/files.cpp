#include "system/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <sstream>

#include "model/error.hpp"

namespace kata {
namespace {

Error cannot_write(const fs::path& path) {
  return Error(fmt::format("cannot write {}: {}. Check the disk's space and the folder's permissions",
                           path.string(), std::strerror(errno)));
}

const fs::path& with_its_folder(const fs::path& path) {
  std::error_code reported_by_the_write;
  create_directories(path.parent_path(), reported_by_the_write);
  return path;
}

}  // namespace

std::optional<std::string> read_text(const fs::path& path) {
  std::error_code error;
  if (!is_regular_file(path, error)) return std::nullopt;
  std::ifstream stream(path, std::ios::binary);
  if (!stream) return std::nullopt;
  std::ostringstream text;
  text << stream.rdbuf();
  return text.str();
}

std::optional<File> read_file(const fs::path& path) {
  std::error_code error;
  const auto status = symlink_status(path, error);
  if (is_symlink(status)) return File{read_symlink(path, error).string(), File::Kind::link};
  auto text = file_size(path, error) <= largest_file ? read_text(path) : std::nullopt;
  if (!text) return std::nullopt;
  const bool is_executable = (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
  return File{std::move(*text), is_executable ? File::Kind::executable : File::Kind::plain};
}

Snapshot read_tree(const fs::path& folder, bool (*leave_out)(std::string_view)) {
  Snapshot files;
  // Editors add and remove files while this walks, so what vanishes is passed over.
  std::error_code error;
  fs::recursive_directory_iterator item(folder, fs::directory_options::follow_directory_symlink, error);
  for (; !error && item != end(item); item.increment(error)) {
    const std::string path = item->path().lexically_relative(folder).string();
    std::error_code vanished;
    if (leave_out != nullptr && leave_out(path)) {
      item.disable_recursion_pending();
    } else if (auto file =
                   read_file(item->is_symlink(vanished) ? canonical(*item, vanished) : item->path())) {
      files[path] = std::move(*file);
    }
  }
  return files;
}

void write_file(const fs::path& path, const File& file) {
  if (file.kind == File::Kind::link) return fs::create_symlink(file.text, with_its_folder(path));
  std::ofstream stream(with_its_folder(path), std::ios::binary);
  if (!(stream << file.text << std::flush)) throw cannot_write(path);
  if (file.kind == File::Kind::executable) {
    permissions(path, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                fs::perm_options::add);
  }
}

void write_tree(const fs::path& folder, const Snapshot& files) {
  for (const auto& [path, file] : files) write_file(folder / path, file);
}

void replace_file(const fs::path& path, const File& file) {
  const fs::path draft = path.parent_path() / fmt::format(".kata-{}.tmp", getpid());
  remove(draft);
  write_file(draft, file);
  rename(draft, path);
}

bool has_files(const fs::path& folder) {
  return exists(folder) && (!is_directory(folder) || !fs::is_empty(folder));
}

std::string stamp_of(const Words& paths) {
  std::string stamps;
  for (const auto& path : paths) {
    std::error_code missing;
    const auto age = static_cast<std::int64_t>(fs::last_write_time(path, missing).time_since_epoch().count());
    stamps += fmt::format("{} {} {}\n", path, fs::file_size(path, missing), age);
  }
  return digest(stamps);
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

FileLock::FileLock(const fs::path& path)
    : descriptor_(open(with_its_folder(path).c_str(), O_CREAT | O_RDWR | O_CLOEXEC, 0666)) {
  if (descriptor_ < 0) throw cannot_write(path);
  flock(descriptor_, LOCK_EX);
}

FileLock::~FileLock() { close(descriptor_); }

}  // namespace kata
