#pragma once

#include "adapters/os/files.hpp"
#include "adapters/os/process.hpp"
#include "formats/cmake_replies.hpp"

namespace kata {

// The includes with which a file of the code begins, up to its test framework's, as a header of their own.
// Forced into that file, it changes nothing: the same is read in the same order, and guards keep it from
// being read twice. Empty when there is no such beginning. `root` is where the code lies.
std::string preamble_of(const std::string& path, const Snapshot& code, const std::string& root);

// Precompiles the preambles of a project's files, for files/adoption/kata-compile.
class Preambles {
 public:
  Preambles(fs::path folder, const fs::path& root, const Snapshot& code, const CompileCommands& commands);

  // Before a build: tells kata-compile of those that are ready, and of no other.
  void offer() const;
  // Makes those that are not.
  void precompile(const Cancellation& cancelled) const;

  static fs::path offers_in(const fs::path& folder) { return folder / "offers"; }

 private:
  struct Header {
    std::string text;
    Arguments compiler;
    std::vector<fs::path> sources{};
  };

  fs::path folder_;
  std::map<std::string, Header> headers_;  // By their paths.
};

}  // namespace kata
