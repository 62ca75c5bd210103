#pragma once

#include <map>
#include <mutex>
#include <string>

#include "adapters/os/file_lock.hpp"
#include "adapters/os/interruption.hpp"
#include "adapters/recipe/preparation.hpp"
#include "adapters/tools/cache.hpp"
#include "text/strings.hpp"

namespace kata {

struct Precompiled {
  std::string header{};  // Empty for none.
  Names holds{};
};

// The compiler lists what it read in OBJECT.d.
Arguments arguments_to_make(const fs::path& object);

// How a workspace's code is compiled and linked on this machine.
class Toolchain {
 public:
  // Says so first, when it has to prepare. Throws Error, with the remedy, when anything is missing.
  Toolchain(BuildSetup setup, const OnWait& on_wait);

  // Of what a file includes anyway, those that are worth it.
  Names headers_to_precompile(const Opening& opening) const;
  enum class Lacking { make_it, take_a_smaller_one };
  // One that holds only what a file with that opening includes anyway, or none. Making one takes as long as a
  // compile.
  Precompiled precompiled_for(const Opening& opening, Lacking lacking, const Cancellation& cancelled) const;
  // The beginning of a command for a file like that one, to be run in a folder that holds the code.
  Arguments compiler_for(const std::string& unit, const Precompiled& precompiled) const;
  Arguments link_command(const Paths& objects, const fs::path& program) const;

  const Names& shortcuts() const { return prepared_.shortcuts; }
  bool takes(const std::string& shortcut) const { return includes(shortcuts(), shortcut); }
  const BuildSetup& setup() const { return setup_; }
  const std::string& compiler() const { return prepared_.compiler.front(); }
  const std::string& why_unchecked() const { return prepared_.why_unchecked; }
  // How every reader of the code, an editor too, must see it.
  Arguments language_flags() const { return setup_.flags() + package_flags_; }
  // In the cache. It holds a copy of the harness.
  const fs::path& folder() const { return folder_; }
  // Changes whenever the same code might compile differently.
  const std::string& identity() const { return identity_; }
  std::string identity_for(const Snapshot& code) const {
    return identity_ + joined(files_hiding_a_system_header(code), "\n");
  }

  // Whether identity() changes when that file does.
  bool vouches_for(const std::string& path) const {
    return path.starts_with(folder_.string()) || path.starts_with(object_folder().string()) ||
           prepared_.ingredients.contains(path);
  }

  // Such as src/time.h, which a compiler finds before the system's. The precompiled headers hold the
  // system's.
  Paths files_hiding_a_system_header(const Snapshot& code) const;

  // False once the cache has been damaged or cleared, or a system header has changed.
  bool is_intact() const;

 private:
  Arguments compiler_and_flags() const;

  BuildSetup setup_;
  fs::path folder_;
  Prepared prepared_;
  Arguments package_flags_;
  Arguments package_libraries_;
  std::string identity_;
  std::set<std::string> names_of_system_headers_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, Names> asked_for_;  // The precompiled headers, with what each holds.
};

}  // namespace kata
