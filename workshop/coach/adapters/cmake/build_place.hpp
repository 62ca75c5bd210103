#pragma once

#include "adapters/cmake/mirror.hpp"
#include "adapters/os/file_lock.hpp"
#include "adapters/os/process.hpp"

namespace kata {

// Where an adopted project is built, in the cache. While this exists, no other uses it.
struct BuildPlace {
  // Only clang can count the branches that were written. Lines can be counted with the project's own
  // compiler.
  enum class Purpose { verdicts, branch_coverage, line_coverage };

  BuildPlace(const AdoptedFolder& project, Purpose what_for, const OnWait& tell);

  // With its output in `out`, and the project's paths relative. Throws Error when the machine is at fault.
  Outcome use_cmake(const Arguments& arguments, const Variables& variables,
                    const Cancellation& cancelled) const;

  Pieces lines_of_note(const std::string& name) const {
    return lines_of(read_text(notes / name).value_or(""));
  }
  void write_note(const std::string& name, const Pieces& lines) const {
    replace_file(notes / name, {joined(lines, "\n")});
  }

  void forget_everything() const;

  Purpose purpose;
  OnWait on_wait;
  fs::path home;
  FileLock lock;
  Mirror mirror;
  fs::path folder;
  fs::path notes;  // What the coach remembers of the build. It outlives the folder.
};

}  // namespace kata
