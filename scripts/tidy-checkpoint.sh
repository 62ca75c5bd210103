#!/usr/bin/env bash
# usage: tidy-checkpoint.sh FILE    from the root
# Runs clang-tidy on a file of an exercise that CMake does not build, with the headers as they stand at that step.
set -euo pipefail
file=$1
exercise=${file%/steps/*}
exercise=${exercise%/starter/*}
exercise=${exercise%/solution/*}
kata=${file%%/*}

# Newest first. A red move's test may need what its green move declares.
layers=("$exercise/starter" "$kata/solution")
for step in "$exercise"/steps/*; do
  [[ $file == */steps/* ]] || break
  layers=("$step/green" "$step/red" "${layers[@]}")
  [[ $file != "$step"/* ]] || break
  layers=("$step/refactor" "${layers[@]}")
done
own=${file%/src/*}
flags=(-std=c++20 "-I$exercise/given")
for layer in "${own%/tests/*}" "${layers[@]}"; do
  for folder in "$layer/src" "$layer/tests" "$layer"/tests/*/; do flags+=("-I$folder"); done
done

exec clang-tidy --quiet --header-filter="^($(pwd -P)/)?${own%/tests/*}/" "$file" -- "${flags[@]}"
