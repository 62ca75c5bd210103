#include "adapters/os/machine.hpp"

#include <sys/resource.h>
#include <unistd.h>
#include <uv.h>
#ifdef __linux__
#include <sys/personality.h>
#endif

#include <array>
#include <cstdlib>

#include "adapters/os/process.hpp"
#include "model/error.hpp"

namespace kata {
namespace {

bool is_below_any(const fs::path& path, const std::vector<fs::path>& folders) {
  return std::ranges::any_of(folders, [&](const auto& folder) { return is_in(folder, path); });
}

}  // namespace

fs::path this_program() {
  static const fs::path program = [] {
    std::array<char, 4096> path{};
    std::size_t size = path.size();
    uv_exepath(path.data(), &size);
    return fs::path(path.data());
  }();
  return program;
}

fs::path data_folder() {
  const fs::path installed = this_program().parent_path().parent_path() / "share/kata";
  return exists(installed / "workshop") ? installed : fs::path(KATA_CHECKOUT);
}

std::string data_text(const std::string& path) {
  const auto text = read_text(data_folder() / path);
  if (!text) throw Error((data_folder() / path).string() + " is missing: build or install kata again");
  return *text;
}

fs::path cache_folder() {
  if (const fs::path chosen = environment("XDG_CACHE_HOME"); chosen.is_absolute()) return chosen / "kata";
  if (const fs::path home = environment("HOME"); home.is_absolute()) return home / ".cache/kata";
  throw Error("there is no home folder to keep a cache in: set HOME or XDG_CACHE_HOME");
}

TemporaryFolder scratch_folder() { return TemporaryFolder(cache_folder() / "scratch"); }

void use_own_tools() {
  const fs::path tools = KATA_TOOLS;
  if (!tools.empty() && exists(tools) && !includes(split(environment("PATH"), ':'), tools.string()))
    uv_os_setenv("PATH", (tools.string() + ":" + environment("PATH")).c_str());
}

Spelling spelling() {
  std::error_code error;
  for (const char* name :
       {"kata", "./kata", "../kata", "build/bin/kata", "../build/bin/kata", "../../build/bin/kata"}) {
    const auto program = find_program(name);
    if (program && equivalent(*program, this_program(), error)) return {name};
  }
  return {shell_word(this_program().string())};
}

std::string setup_command() { return shell_word((data_folder() / "scripts/setup.sh").string()); }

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

std::optional<std::filesystem::path> find_program(const std::string& name) {
  for (const auto& folder : contains(name, "/") ? Strings{""} : split(environment("PATH"), ':')) {
    const auto path = std::filesystem::path(folder) / name;
    if (access(path.c_str(), X_OK) == 0 && is_regular_file(path)) return absolute(path);
  }
  return std::nullopt;
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::string login_name() {
  uv_passwd_t account{};
  if (uv_os_get_passwd(&account) != 0) return "";
  std::string name = account.username;
  uv_os_free_passwd(&account);
  return name;
}

}  // namespace kata
