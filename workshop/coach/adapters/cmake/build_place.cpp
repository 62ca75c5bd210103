#include "adapters/cmake/build_place.hpp"

#include "adapters/os/installation.hpp"
#include "adapters/os/platform.hpp"
#include "adapters/recipe/build_setup.hpp"
#include "adapters/tools/cache.hpp"
#include "adapters/tools/test_process.hpp"
#include "model/digest.hpp"
#include "text/columns.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

fs::path home_for(const fs::path& project) {
  const fs::path home = project_cache() / digest(project.string());
  create_directories(home);
  mark_as_used(home);
  return canonical(home);
}

}  // namespace

BuildPlace::BuildPlace(const AdoptedFolder& project, Purpose what_for, const OnWait& tell)
    : purpose(what_for),
      on_wait(tell ? tell : [](const std::string&) {}),
      home(home_for(project.as_the_build_sees_it())),
      lock(home.string() + ".lock", std::chrono::minutes(30), on_wait),
      mirror(project, home),
      folder(home / Names{"build", "branches", "coverage"}.at(static_cast<int>(purpose))),
      notes(folder.string() + "-notes") {}

Outcome BuildPlace::use_cmake(const Arguments& arguments, const Variables& variables,
                              const Cancellation& cancelled) const {
  const FixedAddresses fixed;
  const std::string prefixes =
      "CMAKE_PREFIX_PATH=" + environment("CMAKE_PREFIX_PATH") + ":" + googletest_prefix();
  Outcome outcome = execute({.arguments = Arguments{"cmake"} + arguments,
                             .folder = mirror.root(),
                             .set = Variables{"LC_MESSAGES=C", prefixes} + variables,
                             .unset = variables_of_test_frameworks +
                                      Pieces{"MAKEFLAGS=", "CLICOLOR", "CMAKE_COLOR", "NINJA_STATUS="},
                             .timeout = std::chrono::minutes(20),
                             .output_limit = std::size_t{32} << 20U,
                             .cancelled = telling_how_long("Still building", on_wait, cancelled),
                             .ends_with_the_coach = true});
  outcome.out = without_colours(mirror.shortened(outcome.out + outcome.err));
  if (outcome.succeeded()) return outcome;

  require_free_space(home);
  if (outcome.end == Outcome::End::not_started)
    throw Error("this project needs CMake: run " + setup_command());
  if (outcome.end == Outcome::End::signalled ||
      contains_any(outcome.out,
                   {"Killed signal terminated program", "command: Killed", "No space left on device"}))
    throw Error(
        "the build could not finish, through no fault of your code: check the free memory and disk space, "
        "and try again");
  return outcome;
}

void BuildPlace::forget_everything() const {
  for (const fs::path& path : {notes, folder, home / "shown", home / "made"}) remove_all(path);
}

}  // namespace kata
