#include "model/exercises/exercise.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kata {
namespace {

const std::string failure_label = "\nFails-with: ";
const Names move_names = {"red", "green", "refactor", "confirm"};

std::string first_failure_of(const Run& run) {
  return run.failures.empty() ? ""
                              : on_one_line(run.failures.front().test + " " + run.failures.front().message);
}

}  // namespace

Snapshot Exercise::first_code() const {
  return overlaid(hides_shared_tests ? given : overlaid(given, shared_tests), starter);
}

Progress Exercise::progress_after(int steps_done) const {
  if (steps_done == step_count()) return {steps_done, step_count()};
  const std::string preface = is_refactoring && steps_done == 0 ? "Tidy up first. Then: " : "";
  return {steps_done, step_count(), preface + step(steps_done + 1).goal};
}

std::string Exercise::declarations_lacking_at(const Progress& progress) const {
  if (!progress.preserved) return trimmed(declares);
  const std::string& next = step(progress.done + 1).declares;
  return trimmed(progress.done == 0 ? declares + "\n" + next : next);
}

bool Move::fails_as_stated_in(const Run& run) const {
  return !fails_with.empty() && contains(first_failure_of(run), fails_with);
}

void Move::state_the_failure_of(const Run& run) {
  if (!fails_as_stated_in(run)) fails_with = first_failure_of(run);
}

std::string name_of(Move::Kind kind) { return move_names.at(static_cast<int>(kind)); }

std::optional<Move::Kind> move_kind_named(const std::string& name) {
  for (std::size_t at = 0; at < move_names.size(); ++at) {
    if (move_names[at] == lowercase(name)) return static_cast<Move::Kind>(at);
  }
  return std::nullopt;
}

Snapshot checkpoint(const Exercise& exercise, const Moves& moves, int steps_done) {
  const Move* last = nullptr;
  for (const Move& move : moves) last = move.step <= steps_done ? &move : last;
  return steps_done == 0 || last == nullptr ? exercise.first_code() : last->code;
}

std::string reasons_of(const Move& move) {
  return move.why + "\n" + (move.fails_with.empty() ? "" : failure_label + move.fails_with + "\n");
}

Move with_reasons(Move move, const std::string& text) {
  move.why = on_one_line(text_before(text, failure_label));
  move.fails_with = on_one_line(first_line(text_after(text, failure_label)));
  return move;
}

std::string commit_message_of(const Move& move) {
  const std::string part = move.step == 0 ? "Route" : fmt::format("Step {}", move.step);
  return fmt::format("{}, {}: {}", part, name_of(move.kind), reasons_of(move));
}

std::optional<Move> move_described_by(const std::string& commit_message) {
  const Strings heading = split(lowercase(text_before(first_line(commit_message), ":")), ',');
  if (heading.size() != 2) return std::nullopt;
  const std::string part = trimmed(heading[0]);
  const auto step = part == "route" ? 0 : whole_number(trimmed(text_after(part, "step")));
  const auto kind = move_kind_named(trimmed(heading[1]));
  if (!step || !kind) return std::nullopt;
  return with_reasons({*step, *kind}, text_after(commit_message, ":"));
}

bool Round::is_a_repeat() const { return includes(played, exercise); }

std::string name_of(Round::Carries carries) {
  return Names{"none", "exercises", "folder"}.at(static_cast<int>(carries));
}

bool stays_inside(const std::string& path) {
  const Strings parts = split(lowercase(path), '/');
  return !path.starts_with('/') && !includes(parts, "..") && !includes(parts, ".git");
}

std::optional<std::string> problem_with_round_files(const std::vector<Packed>& files, const Limits& limits) {
  std::size_t size = 0;
  for (const Packed& file : files) {
    if (!stays_inside(file.path) || includes(split(file.path, '/'), "."))
      return clipped(file.path, 200) + " would lie outside its folder, or in git's";
    if (!file.is_a_plain_file && !limits.takes_any_file)
      return clipped(file.path, 200) + " is a link, is over 8 MiB, or cannot be read";
    size += std::min(file.size, limits.bytes + 1);
  }
  if (files.size() > limits.files || size > limits.bytes) return "it is over the limit of " + limits.words;
  return std::nullopt;
}

std::vector<Packed> packing_list_of(const Snapshot& files) {
  std::vector<Packed> list;
  for (const auto& [path, file] : files)
    list.push_back({path, file.text.size(), file.has_content() && file.kind != File::Kind::link});
  return list;
}

}  // namespace kata
