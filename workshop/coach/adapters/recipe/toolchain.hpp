#pragma once

#include <string>

#include "adapters/os/file_lock.hpp"
#include "adapters/recipe/preparation.hpp"
#include "text/strings.hpp"

namespace kata {

// How a workspace's code is compiled and linked on this machine.
class Toolchain {
 public:
  // Says so first, when it has to prepare. Throws Error, with the remedy, when anything is missing.
  Toolchain(BuildSetup setup, const OnWait& on_wait);

  // Both commands run in a folder that holds the code. The compiler lists what it read in OBJECT.d.
  Arguments compile_command(const std::string& unit, const fs::path& object,
                            bool uses_precompiled_header) const;
  // The same for a file like that one, which the compiler's standard input will include.
  Arguments spare_command(const std::string& unit, const fs::path& object) const;
  Arguments link_command(const Paths& objects, const fs::path& program) const;

  const BuildSetup& setup() const { return setup_; }
  const std::string& compiler() const { return prepared_.compiler.front(); }
  const std::string& why_unchecked() const { return prepared_.why_unchecked; }
  // How every reader of the code, an editor too, must see it.
  Arguments language_flags() const { return setup_.flags() + package_flags_; }
  // In the cache. It holds a copy of the forced headers.
  const fs::path& folder() const { return folder_; }
  // Changes whenever the same code might compile differently.
  const std::string& identity() const { return identity_; }
  std::string identity_for(const Snapshot& code) const {
    return identity_ + joined(files_hiding_a_system_header(code), "\n");
  }

  // Whether identity() changes when that file does.
  bool vouches_for(const std::string& path) const {
    return path.starts_with(folder_.string()) || prepared_.ingredients.contains(path);
  }

  // Such as src/time.h, which a compiler finds before the system's. The precompiled headers hold the
  // system's.
  Paths files_hiding_a_system_header(const Snapshot& code) const;

  // False once the cache has been damaged or cleared, or a system header has changed.
  bool is_intact() const;

 private:
  Arguments all_but_the_source(const std::string& forced_header, const fs::path& object) const;

  BuildSetup setup_;
  fs::path folder_;
  Prepared prepared_;
  Arguments package_flags_;
  Arguments package_libraries_;
  std::string identity_;
  std::set<std::string> names_of_system_headers_;
};

}  // namespace kata
