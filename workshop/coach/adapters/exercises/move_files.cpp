#include "adapters/exercises/move_files.hpp"

#include <fmt/format.h>

#include "adapters/exercises/exercise_folder.hpp"
#include "adapters/git/patches.hpp"
#include "text/lists.hpp"

namespace kata {
namespace {

fs::path folder_of_step(const Exercise& exercise, int step, const fs::path& folder) {
  return step == 0 ? folder / "route" : folder / "steps" / exercise.step(step).name;
}

Moves moves_as_whole_files(const Exercise& exercise, const fs::path& folder) {
  Moves moves;
  Snapshot code = exercise.first_code();
  for (int number = 1; number <= exercise.step_count(); ++number) {
    const Step& step = exercise.step(number);
    for (const auto kind : {Move::Kind::red, Move::Kind::green, Move::Kind::refactor}) {
      const fs::path files = folder_of_step(exercise, number, folder) / name_of(kind);
      if (!is_directory(files)) continue;
      code = overlaid(code, within(texts_in(files), {"src/", "tests/"}));
      moves.push_back({number, step.confirms && kind == Move::Kind::red ? Move::Kind::confirm : kind,
                       step.goal, "", code});
    }
    moves.back().code = code = without(code, step.removes);
  }
  return moves;
}

Snapshot patches_in(const fs::path& folder) {
  Snapshot files = texts_in(folder);
  std::erase_if(files, [](const auto& file) { return !lowercase(file.first).ends_with(".patch"); });
  return files;
}

Moves moves_as_patches(const Exercise& exercise, const fs::path& folder) {
  Moves moves;
  std::vector<Patch> patches;
  for (int step = 0; step <= exercise.step_count(); ++step) {
    const fs::path place = folder_of_step(exercise, step, folder);
    const Snapshot files = patches_in(place);
    if (step > 0 && files.empty())
      throw Error(place.string() +
                  " has no moves: add 01-red.patch, or record them from the solution branch");
    for (const auto& [name, file] : files) {
      const auto kind = move_kind_named(text_before(text_after(name, "-"), "."));
      if (!kind)
        throw Error((place / name).string() +
                    ": name a move as in 01-red.patch, with red, green, refactor or confirm");
      moves.push_back(with_reasons({step, *kind}, text_before("\n" + file.text, "\ndiff --git ")));
      patches.push_back({place / name, file.text.ends_with('\n') ? file.text : file.text + "\n"});
    }
  }
  auto states = states_after(patches, exercise.first_code());
  for (std::size_t at = 0; at < moves.size(); ++at) moves[at].code = std::move(states[at]);
  return moves;
}

void write_code(const fs::path& folder, const Snapshot& code) {
  const Paths folders = {"src/", "tests/"};
  for (const auto& path : paths_of(within(texts_in(folder), folders))) remove(folder / path);
  write_tree(folder, within(code, folders));
}

}  // namespace

Moves read_moves(const Exercise& exercise, const fs::path& folder) {
  return exercise.format == 1 ? moves_as_whole_files(exercise, folder) : moves_as_patches(exercise, folder);
}

void write_moves(const Exercise& exercise, const Moves& moves, const fs::path& folder) {
  std::vector<Snapshot> states;
  for (const Move& move : moves) states.push_back(move.code);
  const auto diffs = diffs_leading_to(states, exercise.first_code());
  for (int step = 0; step <= exercise.step_count(); ++step) {
    const fs::path place = folder_of_step(exercise, step, folder);
    for (const auto& name : paths_of(patches_in(place))) remove(place / name);
    for (std::size_t at = 0, number = 0; at < moves.size(); ++at) {
      if (moves[at].step == step)
        write_file(place / fmt::format("{:02}-{}.patch", ++number, name_of(moves[at].kind)),
                   {reasons_of(moves[at]) + "\n" + diffs[at]});
    }
  }
  write_code(folder / "starter", exercise.starter);
  if (!exercise.is_refactoring) write_code(folder / "solution", moves.back().code);
}

}  // namespace kata
