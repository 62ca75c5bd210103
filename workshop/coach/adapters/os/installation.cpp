#include "adapters/os/installation.hpp"

#include <uv.h>

#include <array>

#include "adapters/os/process.hpp"
#include "model/error.hpp"
#include "text/strings.hpp"

namespace kata {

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

}  // namespace kata
