#!/usr/bin/env bash
# usage: lint-exercise.sh REPOSITORY EXERCISE    From the root, where `kata branches` has run in REPOSITORY.
# Lints what CMake does not build: the format of every move, and the checks and the last code with clang-tidy.
set -euo pipefail
exercise=$PWD/$2
[[ -d $exercise ]] || exercise=$PWD/workshop/katas/$2

copy=$(mktemp -d)
trap 'rm -rf "$copy"' EXIT
git clone --quiet --branch "solution/${2//\//-}" "$1" "$copy"
cp .clang-format .clang-tidy workshop/coach/files/checks/example.hpp "$copy"
cd "$copy"

mkdir moves
git log --format= --raw --no-renames --diff-filter=AM --min-parents=1 -- '*.cpp' '*.hpp' | while read -r _ _ _ blob _ path; do
  git cat-file blob "$blob" >"moves/$blob-${path##*/}"
done
find moves -type f -print0 | xargs -0 clang-format --dry-run --Werror

shopt -s nullglob
# One unit, so that GoogleTest's header is read once.
files=("$exercise"/steps/*/check.cpp)
if [[ -d $exercise/route ]]; then
  rm -f src/.clang-tidy # Only a starter may smell.
  files+=("$copy"/src/*.cpp "$copy"/tests/*.cpp "$exercise"/hidden/*.cpp)
elif [[ $exercise == */workshop/katas/* ]]; then
  rm -f src/.clang-tidy
  files+=("$copy"/src/*.cpp "$copy"/given/*.cpp "$copy"/tests/*.cpp)
fi
printf '#include "%s"\n' "${files[@]}" >unit.cpp
clang-tidy --quiet --checks=-bugprone-suspicious-include --header-filter="^($copy|$exercise)/" unit.cpp -- \
  -std=c++20 -I. -Isrc -Igiven -Itests -I"$exercise/steps" -I"${exercise%/refactoring/*}/solution/tests"
