#pragma once

#include <string>

#include "system/files.hpp"

namespace kata {

// The fastest compiler and linker on this machine, with the workspace's headers precompiled for them.
class Toolchain {
 public:
  // $KATA_CXX, else clang++, else g++. Throws Error when there is none.
  static fs::path compiler();
  // False when constructing one would first take some seconds to precompile.
  static bool is_prepared();

  // `packages` are pkg-config names. Throws Error, with the remedy, when anything is missing.
  explicit Toolchain(const Words& packages);

  // Both commands run in a folder that holds the code.
  Words compile_command(const std::string& unit, const fs::path& object) const;
  Words link_command(const Words& objects, const fs::path& program) const;

  // In the cache. It holds a copy of the forced headers, and is emptied when a system header changes.
  const fs::path& folder() const { return folder_; }
  // Changes whenever the same code might compile differently.
  const std::string& identity() const { return identity_; }

 private:
  fs::path compiler_;
  fs::path folder_;
  Words package_flags_;
  Words package_libraries_;
  Words linker_;
  std::string identity_;
};

// How every reader of a workspace's code, libclang too, must see it.
Words language_flags();
// "standard.hpp" or "testing.hpp", of the template's cmake/: what CMake forces into that file as well.
std::string forced_header_of(const std::string& unit);
// `what` is --cflags, --libs or --modversion. Throws Error when a package is missing.
Words package_config(const std::string& what, const Words& packages);

}  // namespace kata
