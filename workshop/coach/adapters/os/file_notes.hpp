#pragma once

#include <utility>

#include "adapters/os/files.hpp"
#include "ports/notes.hpp"

namespace kata {

// Each note is a file kata-NAME in one folder.
class FileNotes : public Notes {
 public:
  explicit FileNotes(fs::path folder) : folder_(std::move(folder)) {}

  std::string read(const std::string& name) const override { return read_text(file_for(name)).value_or(""); }

  void write(const std::string& name, const std::string& text) override {
    if (text.empty()) {
      remove(file_for(name));
    } else {
      replace_file(file_for(name), {text});
    }
  }

 private:
  fs::path file_for(const std::string& name) const { return folder_ / ("kata-" + name); }

  fs::path folder_;
};

}  // namespace kata
