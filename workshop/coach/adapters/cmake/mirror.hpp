#pragma once

#include "adapters/cmake/adopted_folder.hpp"
#include "adapters/os/files.hpp"

namespace kata {

// A copy of an adopted folder, in which it is built. Files get a new date when their content changes and
// never otherwise, so a build that goes by dates cannot be misled by an editor, a clock or an undo.
class Mirror {
 public:
  Mirror(const AdoptedFolder& original, const fs::path& home);

  const fs::path& root() const { return root_; }
  const fs::path& original() const { return original_; }

  // What the code lacks, such as ignored files, submodules and the folders beside it, is linked to. Returns
  // what is in the copy, with a digest for each text.
  Snapshot show(const Snapshot& code) const;

  // Also takes back whatever a build or a test has written there.
  void restore(const Snapshot& code) const;

  // Copies what approval tests have received to the original, in the place of what they left there before.
  void hand_back_received() const;

  // The text, with its paths into the mirror made relative.
  std::string shortened(const std::string& text) const { return replaced(text, root_.string() + "/", ""); }

 private:
  Snapshot links_for(const Snapshot& code) const;
  void link_to_the_folders_above() const;
  void write(const std::string& path, const File& file) const;

  fs::path original_;
  fs::path home_;
  fs::path root_;
};

// For notes on files: each text becomes its digest, and the whole is one text.
Snapshot digests_of(const Snapshot& files);
std::string note_of(const Snapshot& digests);
Snapshot digests_in(const fs::path& note);

}  // namespace kata
