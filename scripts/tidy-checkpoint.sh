#!/usr/bin/env bash
# usage: tidy-checkpoint.sh FILE    from the root
# Runs clang-tidy on a file of an exercise that CMake does not build, in a copy of the code as it stands at that move.
set -euo pipefail
file=$1
exercise=${file%/steps/*}
exercise=${exercise%/starter/*}
exercise=${exercise%/solution/*}
kata=${file%%/*}
own=${file%/src/*}
own=${own%/tests/*}
[[ $own != "$file" ]] || own=${file%/*}

# Oldest first. A red move's test, and a check, may need what the green move declares.
layers=("$exercise/starter")
for step in "$exercise"/steps/*; do
  [[ $file == */steps/* ]] || break
  layers+=("$step/red" "$step/green")
  [[ $file != "$step"/* ]] || break
  layers+=("$step/refactor")
done

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
copy=$scratch/code
cp .clang-tidy "$scratch"
for layer in "${layers[@]}" "$own"; do
  if [[ -d $layer ]]; then cp -R "$layer/." "$copy"; fi
done
[[ -f $own/.clang-tidy ]] || rm -f "$copy/.clang-tidy" # Only a starter may smell.

flags=(-std=c++20)
for folder in "$copy"/{src,tests,tests/*/} "$exercise/given" "$kata"/solution/{src,tests} {bowling,tennis,tennis/match}/solution/src; do
  flags+=("-I$folder")
done
# Each header is judged with the move that brings it.
headers=$(cd "$own" && find . -name '*.hpp' | cut -c 3- | paste -s -d '|')
clang-tidy --quiet --header-filter="^$copy/($headers)\$" "$copy/${file#"$own"/}" -- "${flags[@]}" | sed "s|$copy|$own|"
