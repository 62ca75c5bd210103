#include "adapters/cmake/files_read.hpp"

#include "adapters/cmake/cmake_setup.hpp"
#include "adapters/os/installation.hpp"
#include "text/lists.hpp"

namespace kata {

void FilesRead::recall() { outside_.restore(read_text(place_.notes / "outside").value_or("")); }

LastConfiguration FilesRead::last_configuration() const {
  return {digests_in(place_.notes / "files"), by_the_compiler(), place_.lines_of_note("declared"),
          place_.lines_of_note("named")};
}

void FilesRead::note_files_shown(const Snapshot& shown, const Snapshot& code, fs::file_time_type began) {
  replace_file(place_.notes / "files", {note_of(shown)});
  note_files_read({}, code, began);
}

void FilesRead::note_what_cmake_read(const Snapshot& code, fs::file_time_type began) {
  const CMakeTrace trace = trace_at(place_);
  const Paths declared = cmake_inputs_at(place_);
  Pieces named = trace.files_read + trace.command_words;
  std::erase_if(named, [&](const auto& word) { return word.starts_with(place_.folder.string()); });

  Paths read;
  for (const auto& path : declared + trace.files_read) {
    read.push_back((place_.mirror.root() / path).lexically_normal());
    for (const auto& below : paths_below(read.back()))
      read.push_back((place_.mirror.root() / path / below).lexically_normal());
  }
  place_.write_note("declared", declared);
  place_.write_note("named", named);
  place_.write_note("read-by-cmake", read);
  note_files_read(read, code, began);
}

void FilesRead::note_what_the_compiler_read(const ObjectFiles& objects, const Preambles& preambles,
                                            const Snapshot& code, fs::file_time_type began) {
  // The note's own date says which lists have been read already. File dates are coarse, hence the margin.
  const fs::path note = place_.notes / "compiled";
  const auto lists = objects.files_read_since(exists(note) ? last_write_time(note) - Duration(20)
                                                           : fs::file_time_type::min());
  const Paths read = Paths(lists.begin(), lists.end()) + preambles.headers_read();

  Paths compiled = by_the_compiler();
  for (const auto& path : read) {
    const std::string own = place_.mirror.shortened(path);
    if (code.contains(own) && !includes(compiled, own)) compiled.push_back(own);
  }
  place_.write_note("compiled", compiled);
  note_files_read(read, code, began);
}

void FilesRead::note_files_read(const Paths& absolute_paths, const Snapshot& code, fs::file_time_type began) {
  const std::string cache = weakly_canonical(cache_folder());
  Paths outside = absolute_paths;
  std::erase_if(outside, [&](const std::string& path) {
    if (!path.starts_with(cache) && !path.starts_with(cache_folder().string())) return fs::is_directory(path);
    const bool is_behind_a_link = !fs::weakly_canonical(path).string().starts_with(cache);
    return !is_behind_a_link || code.contains(place_.mirror.shortened(path)) || fs::is_directory(path);
  });
  outside_.remember(outside, began);
  replace_file(place_.notes / "outside", {outside_.text()});
}

}  // namespace kata
