#!/usr/bin/env bash
# usage: [LEAVE_OUT=text] lcov-report.sh BUILD_FOLDER SOURCE_FOLDER_OR_FILE...
# Turns the counters of a build with cmake/coverage-flags.cmake into lcov.info and html/ there, and prints what never ran.
# Code that nothing links is counted too, since every object is read.
set -euo pipefail
scripts=$(cd "$(dirname "$0")" && pwd -P)
build=$(cd "$1" && pwd -P)
shift

if ! command -v lcov >/dev/null; then
  echo "lcov is missing. Run the workshop's scripts/setup.sh, or install it." >&2
  exit 2
fi

# lcov 2 stops at what compilers make of a TEST macro. Each release refuses the names of errors that it does not know,
# and Debian's all call themselves 2.0, so it is asked.
ignored=""
known_to_all=mismatch,inconsistent,empty,format,unused
: >"$build/empty.info"
for names in "$known_to_all,range" "$known_to_all"; do
  if [[ -z $ignored ]] && lcov --ignore-errors "$names" --summary "$build/empty.info" >/dev/null 2>&1; then ignored=$names; fi
done

# On macOS the tools are behind xcrun.
llvm_tool() { xcrun --find "$1" 2>/dev/null || "$(<"$build/coverage-clang")" -print-prog-name="$1"; }

counters_from_clang() {
  local object objects=()
  while IFS= read -r -d '' object; do
    if grep -q __llvm_covmap "$object"; then objects+=(-object "$object"); fi
  done < <(find "$build" -name '*.o' -print0)
  "$(llvm_tool llvm-profdata)" merge -sparse "$build"/counters-*.profraw -o "$build/counters.profdata" &&
    "$(llvm_tool llvm-cov)" export -format=lcov -instr-profile "$build/counters.profdata" "${objects[@]:1}"
}

counters_from_gcov() {
  local capture=(--quiet ${ignored:+--ignore-errors "$ignored,gcov"} --capture --directory .)
  (cd "$build" && lcov "${capture[@]}" --initial --output-file none.info && lcov "${capture[@]}" --output-file some.info) >&2 &&
    # Debian's lcov 1.16 writes the accents of a path in Latin-1.
    perl -pe 'utf8::encode($_) unless utf8::decode(my $copy = $_)' "$build/none.info" "$build/some.info"
}

compiler=gcov
if [[ -f $build/coverage-clang ]]; then compiler=clang; fi
if ! "counters_from_$compiler" >"$build/all.info" 2>"$build/counters.log"; then
  cat "$build/counters.log" >&2
  exit 2
fi

rm -rf "$build/html" "$build/lcov.info"
PLACES=$(printf '%s\n' "$@") ROOTS=$(pwd -P)/$'\n'$PWD/ COMPILER=$compiler TRACE=$build/lcov.info \
  awk -f "$scripts/coverage.awk" "$build/all.info"
genhtml --quiet ${ignored:+--ignore-errors "$ignored"} --no-function-coverage --branch-coverage \
  --output-directory "$build/html" "$build/lcov.info" >/dev/null 2>"$build/counters.log" || { cat "$build/counters.log" >&2 && exit 2; }
echo "Report: $build/html/index.html"
