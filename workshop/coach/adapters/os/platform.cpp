#include "adapters/os/platform.hpp"

#include <sys/resource.h>
#ifdef __linux__
#include <sys/personality.h>
#endif

#include <algorithm>

#include "adapters/os/process.hpp"

namespace kata {
namespace {

bool is_below_any(const fs::path& path, const std::vector<fs::path>& folders) {
  return std::any_of(folders.begin(), folders.end(), [&](const auto& folder) { return is_in(folder, path); });
}

}  // namespace

#ifdef __linux__

bool may_be_held(const fs::path& file, const std::vector<fs::path>& folders) {
  std::error_code gone;  // Processes come and go while this looks.
  for (const auto& process : entries_of("/proc")) {
    if (!whole_number(process.filename().string())) continue;
    const bool is_git = read_symlink(process / "exe", gone).filename().string().starts_with("git");
    if (is_git && is_below_any(read_symlink(process / "cwd", gone), folders)) return true;
    for (const auto& descriptor : entries_of(process / "fd")) {
      if (read_symlink(descriptor, gone) == file) return true;
    }
  }
  return false;
}

FixedAddresses::FixedAddresses() : before_(personality(0xffffffff)) {
  personality(before_ | ADDR_NO_RANDOMIZE);
}

FixedAddresses::~FixedAddresses() { personality(before_); }

#else

bool may_be_held(const fs::path& file, const std::vector<fs::path>& folders) {
  const Outcome gits = execute({.arguments = {"lsof", "-a", "-c", "git", "-d", "cwd", "-F", "n"}});
  for (const auto& line : lines_of(gits.out)) {
    if (line.starts_with('n') && is_below_any(line.substr(1), folders)) return true;
  }
  return gits.end != Outcome::End::exited || execute({.arguments = {"lsof", "--", file}}).succeeded();
}

FixedAddresses::FixedAddresses() = default;

FixedAddresses::~FixedAddresses() = default;

#endif

std::string conditions_for_sanitizers() {
  std::string conditions = environment("LD_PRELOAD");
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    rlimit limit{};
    getrlimit(resource, &limit);
    conditions += limit.rlim_cur == RLIM_INFINITY ? " free" : " limited";
  }
  return conditions;
}

}  // namespace kata
