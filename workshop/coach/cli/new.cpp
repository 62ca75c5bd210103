#include "cli/output.hpp"
#include "cli/subcommands.hpp"
#include "model/error.hpp"
#include "model/names.hpp"
#include "system/catalogue.hpp"
#include "system/installation.hpp"

namespace kata {
namespace {

int run_new(const Invocation& invocation) {
  if (!invocation.has("DIR"))
    throw Error("where? Name a new folder, as in " + kata_command("new ~/katas/leap-years"));
  const fs::path folder = (fs::absolute(invocation.text("DIR")) / "").lexically_normal().parent_path();
  const std::string name = folder.filename();
  if (!is_exercise_name(name))
    throw Error(
        "the folder's name becomes the exercise's: use letters, digits and hyphens, as in leap-years");
  if (has_files(folder))
    throw Error(folder.string() + " already has files, which stay as they are: name a new folder");
  if (Catalogue().has(name))
    throw Error("there is an exercise called " + name + " already: name the folder differently");

  Snapshot files = read_tree(data_folder() / "workshop/scaffold");
  // Under its real name, the scaffold would be listed as an exercise.
  files["exercise.toml"] = {data_text("workshop/scaffold/exercise.toml.in")};
  files.erase("exercise.toml.in");
  write_tree(folder, files);
  report(invocation, {{"name", name}, {"folder", folder}},
         {"Made a small exercise in " + folder.string() + ". Turn it into yours, and prove it with:",
          "  export KATA_PATH=" + shell_word(folder.parent_path()), "  " + kata_command("verify " + name)});
  return done;
}

}  // namespace

Subcommand new_command() {
  return {"new",
          "Begin an exercise of your own",
          {{"DIR", "A new folder; its name becomes the exercise's"}},
          {"kata new ~/katas/leap-years"},
          run_new};
}

}  // namespace kata
