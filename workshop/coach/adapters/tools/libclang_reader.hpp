#pragma once

#include "adapters/os/files.hpp"
#include "adapters/os/process.hpp"
#include "ports/project.hpp"

namespace kata {

// Asks kata-syntax, which is built only where libclang is. Each kind of workspace knows its own flags.
class LibclangReader : public CodeReader {
 public:
  bool is_installed() const override;

 protected:
  static fs::path syntax_program();
  static std::string ask_libclang(const Arguments& arguments, const fs::path& folder);

  // By itself, libclang finds the standard library only where it came with the system.
  static Arguments headers_of_the_compiler(const std::string& compiler);

  // Of each of those files, which lie in `folder`, with its flags.
  static Outlines outline_each(const std::map<std::string, Arguments>& files, const fs::path& folder);
};

}  // namespace kata
