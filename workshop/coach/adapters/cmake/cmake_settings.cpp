#include "adapters/cmake/cmake_settings.hpp"

#include <fmt/format.h>

#include "adapters/cmake/cmake_setup.hpp"
#include "adapters/cmake/downloads.hpp"
#include "adapters/cmake/preambles.hpp"
#include "adapters/os/installation.hpp"
#include "adapters/recipe/build_setup.hpp"
#include "text/columns.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

std::string uppercase(std::string text) {
  for (char& letter : text) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  return text;
}

Pieces own_flags_at(const BuildPlace& place) {
  const Pieces ours = split(read_text(place.folder / "kata-checks").value_or(""), ';');
  Pieces flags;
  for (const Target& target : targets_at(place)) flags += target.flags;
  std::erase_if(flags, [&](const auto& flag) { return includes(ours, flag); });
  return flags;
}

bool rules_out_our_checks(const std::string& flag) {
  return flag == "-static" ||
         (flag.starts_with("-fsanitize=") && contains_any(flag, {"address", "thread", "memory", "leak"}));
}

// An installed copy is tried first, and a download only if CMake has not found one.
void provide(const Dependency& dependency, const CMakeSettings& tried, CMakeSettings& next,
             const BuildPlace& place, const Cancellation& cancelled) {
  const std::string kept = dependency.name + "=" + dependency.key();
  if (const auto package = dependency.installed_package(); package && !includes(tried.downloads, kept)) {
    const std::string stand_in = dependency.name + ":" + joined(*package, ":");
    if (!includes(tried.stand_ins, stand_in) || exists(place.folder / "kata-stand-ins" / package->front()))
      return next.stand_ins.push_back(stand_in);
  }
  download(dependency, place.on_wait, cancelled);
  next.downloads.push_back(kept);
}

Arguments arguments_for_the(const Choice& choice) {
  Arguments arguments = choice.preset.empty() ? Arguments{} : Arguments{"--preset=" + choice.preset};
  for (const auto& option : choice.options) arguments.push_back("-D" + option);
  return arguments;
}

Arguments arguments_for_the_checks() {
  const Recipe recipe = build_setup_for({}, {}).recipe;
  Pieces definitions = recipe.flags;
  std::erase_if(definitions, [](const auto& flag) { return !flag.starts_with("-D"); });
  return {"-DKATA_CHECKS=" + joined(recipe.checks + definitions, ";"),
          "-DKATA_CHECKS_WHERE_KNOWN=" + joined(recipe.checks_where_known, ";")};
}

}  // namespace

CMakeSettings settings_noted_at(const BuildPlace& place) {
  const Pieces needs = place.lines_of_note("needs");
  CMakeSettings settings{includes(needs, "make"), includes(needs, "own sanitizer"),
                         includes(needs, "own downloads"), place.lines_of_note("stand-ins"),
                         place.lines_of_note("downloads")};
  std::erase_if(settings.downloads,
                [](const auto& each) { return !mark_as_used(download_folder_of(text_after(each, "="))); });
  return settings;
}

void note_settings(const CMakeSettings& settings, const BuildPlace& place) {
  place.write_note("needs",
                   {settings.needs_make ? "make" : "", settings.has_own_sanitizer ? "own sanitizer" : "",
                    settings.lets_cmake_download ? "own downloads" : ""});
  place.write_note("stand-ins", settings.stand_ins);
  place.write_note("downloads", settings.downloads);
}

Arguments arguments_for(const CMakeSettings& settings, const BuildPlace& place, const Manifest& manifest) {
  const fs::path adoption = data_folder() / "workshop/coach/files/adoption";
  Arguments arguments = {"-S", place.mirror.root(), "-B", place.folder, "--no-warn-unused-cli", "-Wno-dev"};
  arguments += arguments_for_the(manifest.choice);
  if (place.purpose == BuildPlace::Purpose::branch_coverage)
    arguments += Arguments{"-DCMAKE_C_COMPILER=clang", "-DCMAKE_CXX_COMPILER=clang++"};
  arguments +=
      Arguments{"-G",
                settings.needs_make || !find_program("ninja") ? "Unix Makefiles" : "Ninja",
                "-DCMAKE_PROJECT_INCLUDE=" + (adoption / "inject.cmake").string(),
                fmt::format("-DCMAKE_CXX_COMPILER_LAUNCHER=sh;{};{}", (adoption / "compile.sh").string(),
                            Preambles::offers_in(place.notes / "preambles").string()),
                "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
                "-DCMAKE_POLICY_VERSION_MINIMUM=3.5",
                "-DCMAKE_CXX_SCAN_FOR_MODULES=OFF",
                "-DKATA_NOTES=" + place.notes.string(),
                "-DKATA_STAND_INS=" + joined(settings.stand_ins, ";"),
                fmt::format("-DKATA_COVERAGE={}", place.purpose != BuildPlace::Purpose::verdicts),
                fmt::format("-DFETCHCONTENT_FULLY_DISCONNECTED={}", !settings.lets_cmake_download)};
  for (const auto& each : settings.downloads)
    arguments.push_back(fmt::format("-DFETCHCONTENT_SOURCE_DIR_{}={}", uppercase(text_before(each, "=")),
                                    download_folder_of(text_after(each, "=")).string()));
  const bool wants_checks =
      place.purpose == BuildPlace::Purpose::verdicts && manifest.wants_checks && !settings.has_own_sanitizer;
  return wants_checks ? arguments + arguments_for_the_checks() : arguments;
}

CMakeSettings settings_learned(const CMakeSettings& tried, const BuildPlace& place, const Outcome& outcome,
                               const Cancellation& cancelled) {
  const CMakeTrace trace = trace_at(place);
  CMakeSettings next{.needs_make = tried.needs_make || trace.has_external_projects ||
                                   contains(outcome.out, "ninja: error")};
  const Pieces flags = own_flags_at(place);
  next.has_own_sanitizer = outcome.succeeded() ? std::any_of(flags.begin(), flags.end(), rules_out_our_checks)
                                               : tried.has_own_sanitizer;

  for (const auto& [name, arguments] : trace.dependencies) {
    // An archive among the project's own files may be replaced at any time.
    const bool is_the_projects_own = contains(joined(arguments, " "), place.home.string());
    const Dependency dependency{name, arguments};
    if (dependency.installed_package() || (dependency.can_be_kept_anywhere() && !is_the_projects_own)) {
      provide(dependency, tried, next, place, cancelled);
    } else {
      next.lets_cmake_download = true;
    }
  }
  return next;
}

void require_no_failed_download(const std::string& output) {
  const Pieces signs = {"Failed to clone repository", "Each download failed", "DOWNLOAD cannot compute hash",
                        "error: downloading"};
  for (const auto& line : lines_of(output)) {
    if (contains_any(line, signs))
      throw Error("the project could not download what it needs (" +
                  clipped(on_one_line(line + text_after(output, line)), 200) +
                  "): check the network, and try again");
  }
}

}  // namespace kata
