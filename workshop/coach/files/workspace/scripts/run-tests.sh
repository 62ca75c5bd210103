#!/usr/bin/env bash
# usage: run-tests.sh PROGRAM [ARGUMENT...]    Fails unless the tests are green, as cmake/run-tests.cmake decides.
set -euo pipefail
scripts=$(dirname "$0")
report=$(mktemp)
trap 'rm -f "$report"' EXIT

# A CMake script can only fail with a line "CMake Error at …", which would mislead here.
bash "$scripts/checked.sh" cmake -P "$scripts/../cmake/run-tests.cmake" -- "$report" "$@" 2>&1 |
  grep --text --line-buffered -v '^CMake Error at .*run-tests\.cmake'
