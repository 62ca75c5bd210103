#include "fakes/fake_working_copy.hpp"

#include "model/error.hpp"
#include "model/files/snapshot.hpp"
#include "text/text.hpp"

namespace kata {

std::vector<Received> FakeWorkingCopy::received() const {
  std::vector<Received> found;
  for (const auto& [path, file] : on_disk) {
    if (is_received_file(path)) found.push_back({path, file.text, file.text});
  }
  return found;
}

// It shows the lines that only one side has, and no context.
std::string FakeWorkingCopy::diff_of(const std::string& before, const std::string& after) const {
  std::string diff = "@@ -1 +1 @@\n";
  for (const auto& line : lines_of(before)) diff += includes(lines_of(after), line) ? "" : "-" + line + "\n";
  for (const auto& line : lines_of(after)) diff += includes(lines_of(before), line) ? "" : "+" + line + "\n";
  return diff;
}

Snapshot FakeWorkingCopy::inputs() const {
  Snapshot inputs = overlaid(files(), within(on_disk, code_folders));
  std::erase_if(
      inputs, [](const auto& file) { return is_editor_litter(file.first) || is_received_file(file.first); });
  return inputs;
}

Paths FakeWorkingCopy::replace(const Snapshot& recorded, const Snapshot& wanted) {
  const Paths paths = changed_paths(recorded, wanted);
  const auto not_as_recorded = [&] { return changed_paths(within(recorded, paths), within(on_disk, paths)); };
  before_replacing();
  if (const Paths saved = not_as_recorded(); !saved.empty()) {
    if (includes(ignored, saved.front())) throw in_the_way(saved.front());
    throw SavedJustNow(saved.front());
  }
  while_replacing();
  Paths saved_meanwhile = not_as_recorded();
  on_disk = with_folders_of(on_disk, saved_meanwhile, with_folders_of(wanted, paths, on_disk));
  return saved_meanwhile;
}

}  // namespace kata
