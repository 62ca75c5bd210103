#pragma once

#include <optional>
#include <set>
#include <string>

#include "adapters/os/file_lock.hpp"
#include "adapters/os/files.hpp"
#include "adapters/os/process.hpp"
#include "adapters/recipe/build_setup.hpp"

namespace kata {

// g++ uses a stale precompiled header without a word. So each one has a stamp of all that the compiler read
// for it, and is used only while that holds.
class PrecompiledHeader {
 public:
  // `ending` is .gch or .pch. With "-include HEADER", a compiler looks for such a file first.
  PrecompiledHeader(fs::path header, const std::string& ending)
      : header_(std::move(header)), product_(header_.string() + ending) {}

  const fs::path& product() const { return product_; }

  // Those that tell a compiler to make it.
  Arguments arguments() const;

  // To be called after each try, so that one that failed is not repeated.
  void note_as_made() const;

  bool is_up_to_date() const;
  std::string stamp() const;
  Paths headers_read() const;

 private:
  fs::path header_;
  fs::path product_;
};

// A compiler that has proved that it can build a test, with the forced headers precompiled for it.
struct Prepared {
  Arguments compiler;  // The program, and then the flags of the checks.
  // With OBJECTS and PROGRAM in the place of those. It is what the driver would run, which spares starting
  // that.
  Arguments linker;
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

}  // namespace kata
