#pragma once

#include "adapters/os/files.hpp"
#include "adapters/os/process.hpp"
#include "formats/compile_commands.hpp"

namespace kata {

// Precompiles the preambles of a project's files, for workshop/coach/files/adoption/compile.sh.
class Preambles {
 public:
  Preambles(fs::path folder, fs::path root, const Snapshot& code, const CompileCommands& commands);

  // Before a build: tells the launcher of those that are ready and up to date, and of no other.
  void offer() const;

  // Makes those that are not.
  void precompile(const Cancellation& cancelled) const;

  void forget() const;

  // What the precompiled headers hold, which a compiler leaves out of the files that an object has read.
  Paths headers_read() const;

  // Which the launcher is given.
  static fs::path offers_in(const fs::path& folder) { return folder / "offers"; }

 private:
  struct Header {
    std::string text;
    Arguments compiler;
  };

  fs::path folder_;
  fs::path root_;
  std::map<fs::path, Header> headers_;
  std::map<fs::path, fs::path> header_for_source_;  // Empty for a source that has none.
};

}  // namespace kata
