#pragma once

#include "adapters/os/files.hpp"
#include "text/pieces.hpp"

namespace kata {

// A copy of an adopted folder, in which it is built. Files get a new date when their content changes and
// never otherwise, so a build that goes by dates cannot be misled by an editor, a clock or an undo.
class Mirror {
 public:
  Mirror(fs::path original, const fs::path& home);

  const fs::path& root() const { return root_; }

  // What the code lacks, such as ignored files, submodules and the folders beside it, is linked to.
  void show(const Snapshot& code) const;

  // Moves what approval tests have received to the original, in the place of what they left there before.
  void hand_back_received() const;

  // The text, with its paths into the mirror made relative.
  std::string shortened(const std::string& text) const { return replaced(text, root_.string() + "/", ""); }

 private:
  Snapshot links_for(const Snapshot& code) const;

  fs::path original_;
  fs::path home_;
  fs::path root_;
};

}  // namespace kata
