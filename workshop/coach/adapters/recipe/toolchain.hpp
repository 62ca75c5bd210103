#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>

#include "adapters/os/files.hpp"
#include "adapters/os/process.hpp"
#include "adapters/os/waiting.hpp"
#include "adapters/tools/cache.hpp"
#include "formats/workspace_format.hpp"
#include "model/files/snapshot.hpp"
#include "model/source/source.hpp"
#include "text/text.hpp"

namespace kata {

// All that a build takes beside the code.
struct BuildSetup {
  Recipe recipe;
  // What the compiler reads in the workspace's cmake/ and in workshop/coach/files/harness, by name.
  Snapshot harness;
  Names packages;  // For pkg-config.
  bool takes_shortcuts = true;

  // A workspace may have cmake/standard.hpp and cmake/testing.hpp, for every file. `folder` holds them.
  Arguments flags_to_force_headers(const std::string& unit, const fs::path& folder) const;
  Opening opening_of(const std::string& unit, const Snapshot& code) const;

  // The recipe's flags, and those that find the libraries. Throws Error when a package is missing.
  Arguments flags() const;
  // `what` is --cflags, --libs or --modversion.
  static Arguments package_config(const std::string& what, const Names& packages);
};

// A recipe or checks that the files do not have are as in a new workspace.
BuildSetup build_setup_for(const Snapshot& files, const Names& packages);
Arguments googletest_folder_flags();
// Where CMake finds that GoogleTest; empty if it needs no telling.
std::string googletest_prefix();

// Ways to a quicker verdict. Each is on only if a trial on this machine has worked.
namespace shortcut {
inline const std::string precompiled_headers = "precompiled headers";
inline const std::string spare_compilers = "spare compilers";
inline const std::string direct_linking = "linking without the driver";
}  // namespace shortcut

// A compiler that has proved that it can build a test. Its folder has gtest.hpp and gmock.hpp, which it may
// have precompiled.
struct Prepared {
  Arguments compiler;  // The program, and then the flags of the checks.
  Arguments linker;    // With OBJECTS and PROGRAM in the place of those.
  Names shortcuts;
  bool is_clang = false;
  std::string why_unchecked;  // Empty when the checks are on.
  std::set<std::string> ingredients;
  std::string stamp;  // Changes when anything that went into it does.
};

// The compilers to choose from. Throws Error when there is none.
std::vector<fs::path> compilers_of(const Recipe& recipe);
// Nothing if the folder is empty or damaged, or a system header has changed.
std::optional<Prepared> prepared_in(const fs::path& folder);
// Takes some seconds, and says how far it is. Throws Error, with the remedy, when no compiler will do.
Prepared prepare(const BuildSetup& setup, const fs::path& folder, const OnWait& on_wait);
// For every file that the coach compiles.
Arguments compile_flags_of(const BuildSetup& setup);

Arguments flags_to_precompile(bool is_clang);
// Those headers, and then the warm-up that is in the prepared folder.
std::string text_to_precompile(const Names& headers, const fs::path& folder);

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
  // One that holds only what a file with that opening includes anyway, or else no path. Making one takes as
  // long as a compile.
  std::string precompiled_for(const Opening& opening, Lacking lacking, const Cancellation& cancelled) const;
  // The beginning of a command for a file like that one, to be run in a folder that holds the code.
  Arguments compiler_for(const std::string& unit, const std::string& precompiled) const;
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
  std::vector<fs::path> ingredients_{prepared_.ingredients.begin(), prepared_.ingredients.end()};
  Arguments package_flags_;
  Arguments package_libraries_;
  std::string identity_;
  std::set<std::string> names_of_system_headers_;
  mutable std::mutex mutex_;
  mutable std::set<Names> asked_for_;  // What each precompiled header holds.
};

}  // namespace kata
