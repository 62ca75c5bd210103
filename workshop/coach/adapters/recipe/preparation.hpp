#pragma once

#include <optional>
#include <set>
#include <string>

#include "adapters/os/file_lock.hpp"
#include "adapters/os/files.hpp"
#include "adapters/os/process.hpp"
#include "adapters/recipe/build_setup.hpp"

namespace kata {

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

}  // namespace kata
