#include "adapters/os/file_modes.hpp"

#include <fmt/format.h>

#include "model/note_format.hpp"
#include "text/pieces.hpp"

namespace kata {
namespace {

std::optional<fs::perms> permissions_at(const fs::path& path) {
  std::error_code gone;
  const auto status = symlink_status(path, gone);
  return is_regular_file(status) ? std::optional(status.permissions()) : std::nullopt;
}

bool are_usual(fs::perms permissions) {
  constexpr auto others_read = fs::perms::others_read;
  constexpr auto owner_write = fs::perms::owner_write;
  return (permissions & (others_read | owner_write)) == (others_read | owner_write);
}

}  // namespace

FileModes::FileModes(fs::path root, const fs::path& notes_folder)
    : root_(std::move(root)), note_(notes_folder / "kata-modes") {
  for (const auto& line : split(body_of_note(read_text(note_).value_or("")), '\0'))
    unusual_[text_after(line, " ")] =
        static_cast<fs::perms>(std::strtol(line.c_str(), nullptr, 8)) & fs::perms::all;
}

void FileModes::remember(const Paths& paths) {
  const auto before = unusual_;
  for (const auto& path : paths) {
    const auto permissions = permissions_at(root_ / path);
    unusual_.erase(path);
    if (permissions && !are_usual(*permissions)) unusual_[path] = *permissions & fs::perms::all;
  }
  if (unusual_ == before) return;
  std::string text;
  for (const auto& [path, permissions] : unusual_)
    text += fmt::format("{:o} {}", static_cast<int>(permissions), path) + '\0';
  replace_file(note_, {as_a_note(text)});
}

std::optional<fs::perms> FileModes::of(const std::string& path) const {
  if (const auto present = permissions_at(root_ / path)) return present;
  return unusual_.contains(path) ? std::optional(unusual_.at(path)) : std::nullopt;
}

}  // namespace kata
