#include "adapters/cmake/downloads.hpp"
#include "adapters/os/terminal.hpp"
#include "cli/commands.hpp"

namespace kata {
namespace {

struct DownloadOptions {
  std::string name;
  std::string declaration;
  bool is_again = false;
};

Exit run_download(const DownloadOptions& options, const Output& /*output*/) {
  print_text(stdout, download({options.name, split(options.declaration, ';')}, options.is_again));
  return Exit::done;
}

}  // namespace

// Not for people: files/adoption/dependencies.cmake calls it while CMake configures a project.
void declare_download(Commands& commands) {
  auto [parser, options] = commands.add({"download", "Fetch a dependency into the cache", {}}, run_download);
  parser.add_option("NAME", options.name);
  parser.add_option("DECLARATION", options.declaration);
  parser.add_flag("--again", options.is_again);
}

}  // namespace kata
