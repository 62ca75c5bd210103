#include "adapters/cmake/cmake_build.hpp"

#include <fmt/format.h>

#include <thread>

#include "adapters/cmake/build_steps.hpp"
#include "adapters/cmake/cmake_settings.hpp"
#include "adapters/cmake/object_files.hpp"
#include "adapters/os/installation.hpp"
#include "adapters/tools/cmake_output.hpp"
#include "adapters/tools/compiler_output.hpp"
#include "adapters/tools/test_process.hpp"
#include "formats/workspace_format.hpp"
#include "model/code.hpp"
#include "model/layout.hpp"
#include "model/reconfiguring.hpp"
#include "text/columns.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

std::string last_lines_of(const std::string& output) {
  Pieces lines = lines_of(trimmed(output));
  std::erase_if(lines, [](const auto& line) {
    return line.starts_with("ninja: build stopped") || line.starts_with(": && ");
  });
  if (lines.size() > 10) lines.erase(lines.begin(), lines.end() - 10);
  return clipped(joined(lines, "\n"), 2000);
}

bool share_a_path(const Paths& some, const Paths& others) {
  return std::find_first_of(some.begin(), some.end(), others.begin(), others.end()) != some.end();
}

}  // namespace

CMakeBuild::CMakeBuild(const AdoptedFolder& project, BuildPlace::Purpose purpose, const OnWait& on_wait)
    : place_(project, purpose, on_wait) {
  start_again_if_the_tools_changed();
  files_read_.recall();
}

// CMake remembers the tools that it began with. And after the clock was put back, old objects would look new.
void CMakeBuild::start_again_if_the_tools_changed() const {
  Pieces tools = {
      stamp_of({this_program(), find_program("c++").value_or(""), find_program("cmake").value_or("")})};
  for (const char* name : {"CC", "CXX", "CFLAGS", "CXXFLAGS", "LDFLAGS"})
    tools.push_back(name + environment(name));
  if (place_.lines_of_note("tools") == tools && age_of(place_.notes / "tools") > -std::chrono::seconds(1) &&
      exists(place_.folder))
    return;

  place_.on_wait("Configuring and building the project. This takes longer the first time.");
  place_.forget_everything();
  create_directories(place_.folder);
  place_.write_note("tools", tools);
}

bool CMakeBuild::clear_leftovers() const {
  if (leftovers_.clear()) return true;
  remove(place_.notes / "is-configured");
  remove(place_.home / "made");
  return false;
}

std::optional<Failure> CMakeBuild::configure(const Snapshot& code, const Cancellation& cancelled) {
  clear_leftovers();
  if (read_text(place_.home / "made") != place_.folder.string() + fingerprint(code))
    remove(place_.home / "made");
  const Snapshot shown = place_.mirror.show(code);
  const LastConfiguration last = files_read_.last_configuration();
  const Paths changed_outside = outside_files().changed();
  if (!last.files.empty())
    remove_objects_misled_by(paths_of(without(shown, paths_of(last.files))), changed_outside, code);

  const bool is_out_of_date =
      must_configure_afresh(last, shown) || share_a_path(changed_outside, files_read_.by_cmake());
  if (is_out_of_date) remove(place_.notes / "is-configured");
  const auto began = fs::file_time_type::clock::now();
  files_read_.note_files_shown(shown, code, began);
  if (exists(place_.notes / "is-configured")) return std::nullopt;

  remove(place_.home / "made");
  chosen().choose(manifest_of(code).choice.targets);
  auto mistake = configure_afresh(place_, code, cancelled);
  if (!mistake) mistake = chosen().mistake();
  files_read_.note_what_cmake_read(code, began);
  if (!mistake) place_.write_note("is-configured", {});
  return mistake;
}

// A build that goes by dates misses a header that is new, and one outside the mirror that keeps an old date.
void CMakeBuild::remove_objects_misled_by(const Paths& new_files, const Paths& changed_outside,
                                          const Snapshot& code) const {
  if (new_files.empty() && changed_outside.empty()) return;
  const auto is_misled = [&](Paths read) {
    if (share_a_path(read, changed_outside)) return true;
    for (auto& path : read) path = place_.mirror.shortened(path);
    return std::any_of(new_files.begin(), new_files.end(),
                       [&](const auto& path) { return could_be_included(path, read, code); });
  };
  ObjectFiles(place_.folder).remove_if(is_misled);
  if (const Preambles preambles = preambles_of(code); is_misled(preambles.headers_read())) preambles.forget();
}

Outcome CMakeBuild::run_the_build(const RunOptions& options) const {
  const auto seconds =
      std::chrono::ceil<std::chrono::seconds>(std::max<Duration>(options.timeout, RunOptions().timeout));
  const Arguments keeping_lists =
      exists(place_.folder / "build.ninja") ? Arguments{"--", "-d", "keepdepfile"} : Arguments{};
  const Arguments goals = chosen().are_only_a_part() ? Arguments{"--target"} + chosen().names() : Arguments{};
  return place_.use_cmake(
      Arguments{"--build", place_.folder, "--parallel", std::to_string(std::thread::hardware_concurrency())} +
          goals + keeping_lists,
      variables_for(options) + Variables{fmt::format("KATA_ALARM={}", seconds.count())}, options.cancelled);
}

CMakeBuild::Result CMakeBuild::make(const Snapshot& code, const RunOptions& options) {
  if (const auto mistake = configure(code, options.cancelled)) return {{*mistake}};
  remove(place_.home / "made");
  const Preambles preambles = preambles_of(code);
  preambles.offer();

  const Snapshot before = leftovers_.present();
  const auto began = fs::file_time_type::clock::now();
  const Outcome outcome = run_the_build(options);
  if (CMakeSettings settings = settings_noted_at(place_);
      contains(outcome.out, "ninja: error") && !settings.needs_make) {
    settings.needs_make = true;
    note_settings(settings, place_);
    remove(place_.notes / "is-configured");
    return make(code, options);
  }

  const ObjectFiles objects(place_.folder);
  files_read_.note_what_the_compiler_read(objects, preambles, code, began);
  mark_as_used(place_.notes / "tools");

  Result result = result_of(outcome, code);
  // A test that has failed as a step of the build may have left files too.
  Snapshot to_stay = leftovers_.present();
  auto kept = objects.files_to_keep();
  if (result.failed_step) {
    for (const Target& target : targets_at(place_)) kept.insert(target.program.value_or(""));

    std::erase_if(to_stay, [&](const auto& file) {
      return !before.contains(file.first) && !kept.contains(file.first) && !fs::is_directory(file.first);
    });
  }
  write_file(place_.home / "made", {place_.folder.string() + fingerprint(code)});
  leftovers_.expect(to_stay);
  return result;
}

void CMakeBuild::make_ahead(const Snapshot& code, const Cancellation& cancelled) {
  const LastConfiguration last = files_read_.last_configuration();
  const Snapshot wanted = overlaid(last.files, digests_of(code));
  const bool can_go_on = clear_leftovers() && exists(place_.notes / "is-configured") &&
                         exists(place_.folder / "build.ninja") && outside_files().changed().empty();
  if (!can_go_on || must_configure_afresh(last, wanted) || configure(code, cancelled)) return;
  preambles_of(code).offer();
  // To Ninja, "FILE^" is what is made from that file.
  Arguments objects;
  for (const auto& path : changed_paths(last.files, wanted)) {
    if (!ending_of(path).starts_with(".h")) objects.push_back((place_.mirror.root() / path).string() + "^");
  }
  for (const Arguments& goals : {chosen().names(), objects}) {
    const Arguments build = Arguments{"--build", place_.folder, "--", "-d", "keepdepfile"} + goals;
    const Outcome dry_run = place_.use_cmake(build + Arguments{"-n", "-v"}, {}, cancelled);
    if (dry_run.succeeded() && only_compiles_and_links(dry_run.out))
      return void(place_.use_cmake(build, {}, cancelled));
  }
}

CMakeBuild::Result CMakeBuild::result_of(const Outcome& outcome, const Snapshot& code) const {
  if (outcome.succeeded()) return {.warnings = warnings_in(outcome.out)};
  if (auto errors = build_errors_in(outcome.out, code); !errors.empty()) return {std::move(errors)};
  require_no_failed_download(outcome.out);

  const auto targets = targets_at(place_);
  const bool has_run_a_program = std::any_of(targets.begin(), targets.end(), [&](const Target& target) {
    return target.program && fs::exists(*target.program) &&
           contains(outcome.out, fs::path(*target.program).filename().string());
  });
  if (!contains(outcome.out, "No rule to make target") &&
      (has_run_a_program || contains(outcome.out, "ctest")))
    return {.failed_step = last_lines_of(outcome.out)};
  return {{contains(outcome.out, "CMake Error") ? cmake_error_in(outcome.out)
                                                : Failure{.message = last_lines_of(outcome.out)}}};
}

bool CMakeBuild::reuse(const Snapshot& code) {
  if (read_text(place_.home / "made") != place_.folder.string() + fingerprint(code)) return false;
  if (!clear_leftovers()) return false;
  leftovers_.expect(leftovers_.present());
  return true;
}

Preambles CMakeBuild::preambles_of(const Snapshot& code) const {
  return {place_.notes / "preambles", place_.mirror.root(), code, chosen().compile_commands()};
}

void CMakeBuild::precompile(const Snapshot& code, const Cancellation& cancelled) {
  if (exists(place_.notes / "is-configured") && !configure(code, cancelled))
    preambles_of(code).precompile(cancelled);
}

bool CMakeBuild::has_a_sanitizer() const {
  return exists(place_.folder / "kata-checks") || settings_noted_at(place_).has_own_sanitizer;
}

Variables CMakeBuild::variables_for(const RunOptions& options) const {
  // ApprovalTests would otherwise open a diff tool, or might approve by itself.
  const Variables usual = {"APPROVAL_TESTS_USE_REPORTER=QuietReporter", "GTEST_COLOR=no",
                           fmt::format("KATA_FAULT={}", options.fault)};
  return has_a_sanitizer() ? usual + sanitizer_options(options) : usual;
}

}  // namespace kata
