#include "adapters/exercises/catalogue.hpp"
#include "adapters/exercises/workspace_files.hpp"
#include "cli/commands.hpp"

namespace kata {
namespace {

struct NewOptions {
  std::string folder;
};

Exit run_new(const NewOptions& options, const Output& output) {
  if (options.folder.empty())
    throw Error("where? Name a new folder, as in " + output.kata("new ~/katas/leap-years"));
  const fs::path folder = (fs::absolute(options.folder) / "").lexically_normal().parent_path();
  const std::string name = folder.filename();
  if (!is_exercise_name(name))
    throw Error(
        "the folder's name becomes the exercise's: use letters, digits and hyphens, as in leap-years");
  if (has_files(folder))
    throw Error(folder.string() + " already has files, which stay as they are: name a new folder");
  if (Catalogue().has(name))
    throw Error("there is an exercise called " + name + " already: name the folder differently");
  write_tree(folder, scaffold_files());
  output.report(
      {{{"name", name}, {"folder", folder}},
       {"Made a small exercise in " + folder.string() + ". Turn it into yours, and prove it with:",
        "  export KATA_PATH=" + shell_word(folder.parent_path()), "  " + output.kata("verify " + name)}});
  return Exit::done;
}

}  // namespace

void declare_new(Commands& commands) {
  auto [parser, options] =
      commands.add({"new", "Begin an exercise of your own", {"kata new ~/katas/leap-years"}}, run_new);
  parser.add_option("DIR", options.folder, "A new folder; its name becomes the exercise's");
}

}  // namespace kata
