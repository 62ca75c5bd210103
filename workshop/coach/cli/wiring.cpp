#include "cli/wiring.hpp"

#include <cstdlib>

#include "cli/output.hpp"
#include "model/error.hpp"
#include "system/cache.hpp"
#include "system/catalogue.hpp"
#include "system/journal.hpp"
#include "system/terminal.hpp"

namespace kata {
namespace {

void announce_preparation() {
  if (!Toolchain::is_prepared())
    print_lines(stderr, {"Preparing the compiler. This takes some seconds, once."});
}

std::chrono::milliseconds timeout_in(const std::string& text) {
  char* end = nullptr;
  const double seconds = std::strtod(text.c_str(), &end);
  if (*end == '\0' && seconds >= 0.01 && seconds <= 3600)
    return std::chrono::milliseconds(static_cast<int>(seconds * 1000));
  throw Error("'" + text + "' is not a time limit: give seconds, at most 3600, as in --timeout 10");
}

Progress recorded_progress(const Workspace& workspace) {
  const History last =
      workspace.has_repository() ? read_journals(workspace.git(), {own_journal_ref}, 1) : History{};
  return last.empty() ? Progress{} : last.back().standing.progress;
}

}  // namespace

std::vector<Parameter> loop_parameters() {
  return {{"--tcr", "Test, commit, revert: green commits, and red reverts src/"},
          {"--timeout", "Stop tests that take longer (default 5)", "SECONDS"}};
}

Session session_in(const Workspace& workspace, const Invocation& invocation) {
  const Session::Options options{timeout_in(invocation.text("--timeout", "5")), invocation.has("--tcr")};
  std::optional<Exercise> exercise;
  try {
    exercise = exercise_of(workspace);
  } catch (const Error& error) {
    print_lines(stderr, {{std::string("Testing without steps or hints: ") + error.what(), Tone::amber}});
  }
  announce_preparation();
  return {workspace, std::move(exercise), options};
}

TestRunner runner_for(const Exercise& exercise) {
  announce_preparation();
  prune_cache();
  return TestRunner(exercise.packages);
}

Exercise exercise_of(const Workspace& workspace) { return Catalogue().exercise(workspace.exercise()); }

Assessment assess_now(const Workspace& workspace, const Exercise& exercise) {
  const Snapshot code = workspace.code();
  Assessment assessment = assess(exercise, code, runner_for(exercise));
  if (workspace.has_repository() && assessment.progress.is_known() &&
      assessment.progress != recorded_progress(workspace)) {
    Journal(workspace).append({.event = Event::step, .standing = {.progress = assessment.progress}},
                              workspace.files_with(code));
  }
  return assessment;
}

Progress progress_now(const Workspace& workspace, const Exercise& exercise) {
  const Progress measured = assess_now(workspace, exercise).progress;
  return measured.is_known() ? measured : recorded_progress(workspace);
}

}  // namespace kata
