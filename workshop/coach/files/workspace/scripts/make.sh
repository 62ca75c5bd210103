#!/usr/bin/env bash
# usage: make.sh FUNCTION [ARGUMENT...]    From the workspace's root. It does the work of the Makefile.
set -euo pipefail
template=$(cd "$(dirname "$0")/.." && pwd -P)

# Where the tools came from conda-forge, the workshop's set-up left them here, and nothing needs activating.
tools=${XDG_DATA_HOME:-$HOME/.local/share}/kata/env/bin
if [[ -d $tools ]]; then
  PATH=$tools:$PATH
  unset PREFIX # Its pkg-config would look there instead.
fi

needs() {
  command -v "$1" >/dev/null && return
  echo "$1 is missing: run the workshop's scripts/setup.sh, or install it." >&2
  exit 2
}

# build FOLDER TARGET [CMAKE_OPTION...]
build() {
  local folder=$1 target=$2 made_for
  shift 2
  needs cmake
  # A build folder is tied to its path and its compiler, so it starts afresh when they may have changed.
  made_for="$PWD ${KATA_CXX:-} $(cat cmake/recipe.toml 2>/dev/null || true)"
  if [[ "$(cat "$folder/made-for" 2>/dev/null)" != "$made_for" ]]; then rm -rf "$folder"; fi
  # It is configured every time, to find new files.
  cmake -S "${PROJECT:-.}" -B "$folder" -G "Unix Makefiles" --no-warn-unused-cli \
    -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF "$@" >/dev/null || return
  echo "$made_for" >"$folder/made-for"
  MAKEFLAGS='' cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)" -- --no-print-directory
}

# checked PROGRAM [ARGUMENT...]    Runs a program that was built with the checks on.
checked() {
  local fixed=(env -u ASAN_OPTIONS -u UBSAN_OPTIONS -u LSAN_OPTIONS -u DEBUGINFOD_URLS MallocNanoZone=0)
  # AddressSanitizer from before clang 18 crashes at random on kernels that shuffle addresses widely.
  if setarch "$(uname -m)" -R true 2>/dev/null; then fixed+=(setarch "$(uname -m)" -R); fi
  "${fixed[@]}" "$@"
}

# is_green PROGRAM [ARGUMENT...]    Fails unless the tests are green, as cmake/run-tests.cmake decides.
is_green() {
  local report status=0
  report=$(mktemp)
  # A CMake script can only fail with a line "CMake Error at …", which would mislead here.
  checked cmake -P "$template/cmake/run-tests.cmake" -- "$report" "$@" 2>&1 |
    grep --text --line-buffered -v '^CMake Error at .*run-tests\.cmake' || status=1
  rm -f "$report"
  return "$status"
}

# Arguments go to GoogleTest, as in --gtest_filter='*Spare*'.
run_tests() {
  build build/cmake tests
  # Where an editor's clangd looks.
  if [[ ! -f build/compile_commands.json ]]; then cp build/cmake/compile_commands.json build; fi
  ulimit -t 20 # seconds of computing, after which an endless loop is stopped
  is_green build/cmake/tests "$@"
}

# Coverage takes the lines from g++, and the branches from clang. scripts/coverage.awk says why.
compilers_for_coverage() {
  local compiler
  if [[ -n ${KATA_CXX:-} ]]; then echo "$KATA_CXX" && return; fi
  for compiler in g++ clang++; do
    # On a Mac, g++ is another name for clang.
    if "$compiler" --version 2>/dev/null | grep -q -e 'Free Software' -e "${compiler%++} version"; then echo "$compiler"; fi
  done
}

# counts FOLDER    Prints what a build with cmake/coverage.cmake has counted, for code that nothing links too.
counts() {
  local folder compiler family object profile objects=()
  folder=$(cd "$1" && pwd -P)
  { read -r family && read -r compiler; } <"$folder/counted-by"
  echo "counted by $family"
  if [[ $family == GNU ]]; then
    # The gcov that belongs to g++-13 is gcov-13.
    compiler=$(command -v "gcov-$("$compiler" -dumpversion)" || echo gcov)
    find "$folder" -name '*.gcno' -exec "$compiler" --stdout --branch-probabilities --branch-counts \
      --relative-only --source-prefix "$(pwd -P)" {} \; 2>/dev/null
    return
  fi
  while IFS= read -r -d '' object; do
    if grep -q __llvm_covmap "$object"; then objects+=(-object "$object"); fi
  done < <(find "$folder" -name '*.o' -print0)
  # On macOS the tools are behind xcrun.
  llvm_tool() { xcrun --find "$1" 2>/dev/null || "$compiler" -print-prog-name="$1"; }
  profile=$folder/counters.profdata
  "$(llvm_tool llvm-profdata)" merge -sparse "$folder"/counters-*.profraw -o "$profile" || return
  "$(llvm_tool llvm-cov)" show --show-branches=count --show-instantiations=false --use-color=false \
    --instr-profile "$profile" "${objects[@]:1}" 2>/dev/null
}

# report FOLDER SOURCE_FOLDER_OR_FILE...    Turns FOLDER/counts into lcov.info and html/, and prints what never ran.
report() {
  local folder ignored=() names
  folder=$(cd "$1" && pwd -P)
  shift
  needs genhtml
  rm -rf "$folder/html" "$folder/lcov.info"
  PLACES=$(printf '%s\n' "$@") ROOTS=$(pwd -P)/$'\n'$PWD/ TRACE=$folder/lcov.info \
    awk -f "$template/scripts/coverage.awk" "$folder/counts"
  # Each release of lcov refuses the names of errors that it does not know.
  for names in "" inconsistent,empty,format,unused,range inconsistent,empty,format,unused; do
    if [[ -n $names ]]; then ignored=(--ignore-errors "$names"); fi
    if genhtml --quiet ${ignored[@]+"${ignored[@]}"} --no-function-coverage --branch-coverage \
      --output-directory "$folder/html" "$folder/lcov.info" >"$folder/genhtml.log" 2>&1; then
      echo "Report: $folder/html/index.html"
      return
    fi
  done
  cat "$folder/genhtml.log" >&2
  exit 2
}

# build_to_count COMPILER FOLDER PROGRAM TESTS_AS_ONE    Without the checks, whose own branches would be counted.
build_to_count() {
  build "$2" "$3" -DCMAKE_CXX_COMPILER="$1" -Dchecks= -DCMAKE_PROJECT_INCLUDE="$template/cmake/coverage.cmake" \
    -Dcounts_headers=ON -Dtests_as_one="$4"
}

# count_with COMPILER FOLDER PROGRAM TESTS_AS_ONE
count_with() {
  build_to_count "$@" >&2 || return
  if ! cmake --build "$2" --target every_header >/dev/null 2>&1; then
    rm -f "$2"/CMakeFiles/every_header.dir/*.{gcno,o}
    echo "note: The headers of src/ do not compile together, so those that no file includes are not counted."
  fi
  find "$2" \( -name '*.gcda' -o -name '*.profraw' \) -delete
  (ulimit -t "${TEST_SECONDS:-20}" && is_green "$2/$3" >&2) && counts "$2"
}

# count FOLDER PROGRAM    Prints the counts of each compiler with which the tests are green.
count() {
  local compiler compilers as_one ways=(ON OFF) status=1
  mkdir -p "$1"
  # As one file, the tests read GoogleTest's header only once. That fails if two of them have a helper of one name.
  if [[ -f $1/tests-apart ]]; then ways=(OFF); fi
  compilers=$(compilers_for_coverage)
  # The compilers build side by side. The tests then run one after the other, as they may share a file.
  while IFS= read -r compiler; do
    build_to_count "$compiler" "$1/${compiler##*/}" "$2" "${ways[0]}" >/dev/null 2>&1 </dev/null &
  done <<<"$compilers"
  wait
  while IFS= read -r compiler; do
    for as_one in "${ways[@]}"; do
      if count_with "$compiler" "$1/${compiler##*/}" "$2" "$as_one" >"$1/some-counts" 2>"$1/build.log" </dev/null; then
        if [[ $as_one == OFF ]]; then ways=(OFF) && touch "$1/tests-apart"; fi
        cat "$1/some-counts" && status=0 && break
      fi
    done
  done <<<"$compilers"
  ((status == 0)) || printf '%s\nCoverage needs green tests: get to green first.\n' "$(cat "$1/build.log")" >&2
  return "$status"
}

# Shows which lines and branches of src/ no test runs.
coverage() {
  needs genhtml
  mkdir -p build/coverage
  count build/coverage tests >build/coverage/counts
  report build/coverage src
}

"$@"
