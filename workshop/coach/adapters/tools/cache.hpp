#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "adapters/os/files.hpp"
#include "adapters/os/machine.hpp"
#include "adapters/os/process.hpp"
#include "text/text.hpp"

namespace kata {

inline constexpr std::uintmax_t largest_cache = std::uintmax_t{1} << 30U;

struct CachedItem {
  std::string path;
  std::uintmax_t size = 0;
  Duration unused_for{0};
  bool may_be_in_use = false;
};

// Those that were used least recently, until the rest fit. One that may be in use stays, whatever its size.
std::vector<std::string> items_to_drop(std::vector<CachedItem> items, std::uintmax_t limit);

// What the compiler said about an object.
struct Compiled {
  std::string warnings;
  Paths files_read{};  // Relative to the code, or absolute.
};

// Compiled files, shared by all workspaces, and named by a digest of all that the compiler read for them.
class ObjectCache {
 public:
  // `toolchain` changes whenever the same code might compile differently.
  ObjectCache(std::string toolchain, const Snapshot& code) : toolchain_(std::move(toolchain)), code_(code) {}

  // Writes the object to `copy`, since another kata may drop it from the cache before it is linked.
  // Nothing, too, when what is stored has been damaged.
  std::optional<Compiled> find(const std::string& unit, const fs::path& copy) const;
  void store(const std::string& unit, const fs::path& fresh, const Compiled& compiled) const;

  void forget(const std::string& unit) const { remove(list_for(unit)); }

 private:
  fs::path list_for(const std::string& unit) const;
  fs::path object_for(const std::string& unit, const Paths& dependencies) const;

  std::string toolchain_;
  const Snapshot& code_;
};

inline fs::path object_folder() { return cache_folder() / "objects"; }
// Keeps the cache within its limit, and removes scratch folders that a killed process left.
void prune_cache();
// Another kata finds the file or folder whole or not at all, even if this one is killed meanwhile.
void drop_unless_used_since(fs::file_time_type time, const fs::path& item);

// The one way to precompile, for workspaces and adopted projects. It writes the text to `header`, and makes
// HEADER.gch unless that is there. With "-include HEADER", both compilers look for that first. False if it
// failed.
bool precompile(const Arguments& compiler, const fs::path& header, const std::string& text,
                const Cancellation& cancelled);

// The files that a build has read and that no snapshot holds: headers and sources outside the workspace,
// behind a link, or ignored by git. Threads may share it.
class OutsideFiles {
 public:
  using Stamps = std::map<std::string, std::string>;

  // After a build, with those that are known already. One that was saved during the build counts as changed.
  void remember(const Paths& absolute_paths, fs::file_time_type build_began) {
    const std::lock_guard guard(mutex_);
    for (const auto& path : absolute_paths) stamps_[path];
    for (auto& [path, stamp] : stamps_) {
      std::error_code missing;
      const auto saved = fs::last_write_time(path, missing);
      const bool was_saved_meanwhile =
          !missing && saved > build_began && saved <= fs::file_time_type::clock::now();
      stamp = was_saved_meanwhile ? "unknown" : stamp_of({path});
    }
  }

  Paths changed() const {
    const std::lock_guard guard(mutex_);
    Paths paths;
    for (const auto& [path, stamp] : stamps_) {
      if (stamp != stamp_of({path})) paths.push_back(path);
    }
    return paths;
  }

  void forget() {
    const std::lock_guard guard(mutex_);
    stamps_.clear();
  }

 private:
  mutable std::mutex mutex_;
  Stamps stamps_;
};

}  // namespace kata
