#!/usr/bin/env bash
# usage: [LEAVE_OUT=pattern] lcov-report.sh BUILD_FOLDER SOURCE_FOLDER_OR_FILE...
# Turns the counters in BUILD_FOLDER into lcov.info and html/ there, and prints the lines that never ran.
# Branches are left out: gcov counts every exception edge as one, which tests cannot be expected to take.
set -euo pipefail
build=$(cd "$1" && pwd -P)
shift

if ! command -v lcov >/dev/null; then
  echo "lcov is missing. Run the workshop's scripts/setup.sh, or install it." >&2
  exit 2
fi

# lcov 2 stops at what compilers make of a TEST macro. Each release refuses the names that it does not know, and
# Debian's all call themselves 2.0, so it is asked.
lenient=(--quiet)
known_to_all=mismatch,inconsistent,empty,format,unused
for names in "$known_to_all" "$known_to_all,range"; do
  if lcov --ignore-errors "$names" --summary /dev/null >/dev/null 2>&1; then lenient=(--quiet --ignore-errors "$names"); fi
done

capture=("${lenient[@]}" --capture)
if grep -qs 'CMAKE_CXX_COMPILER_ID "[A-Za-z]*Clang"' "$build"/CMakeFiles/*/CMakeCXXCompiler.cmake; then
  gcov=$(mktemp)
  trap 'rm -f "$gcov"' EXIT
  # On macOS it is behind xcrun.
  printf '#!/bin/sh\nexec "%s" gcov "$@"\n' "$(xcrun --find llvm-cov 2>/dev/null || echo llvm-cov)" >"$gcov"
  chmod +x "$gcov"
  capture+=(--gcov-tool "$gcov")
fi
if ! log=$(lcov "${capture[@]}" --directory "$build" --output-file "$build/all.info" 2>&1); then
  echo "$log" >&2
  exit 2
fi
if [[ -f $build/CMakeFiles/headers.dir/headers.cpp.gcno ]]; then
  lcov "${capture[@]}" --initial --directory "$build/CMakeFiles/headers.dir" --output-file - >>"$build/all.info" 2>/dev/null
fi
# Debian's lcov 1.16 writes the accents of a path in Latin-1.
perl -i -pe 'utf8::encode($_) unless utf8::decode(my $copy = $_)' "$build/all.info"

# g++ books a function's clean-up after an exception to its closing brace, which is no line to test.
# Functions are dropped: lcov 2 refuses those that the compiler makes up, and those whose lines it cannot match.
awk -F '[:,]' '
  /^SF:/ {
    file = substr($0, 4)
    for (count = 0; (getline line < file) > 0;) text[++count] = line
    close(file)
  }
  !/^FN/ && !(/^DA:/ && $3 == 0 && text[$2] ~ /^[ \t]*}[ \t\r]*$/)
' "$build/all.info" >"$build/lines.info"

patterns=()
for place in "$@"; do
  [[ -f $place ]] || place+="/*"
  patterns+=("$PWD/$place" "$(pwd -P)/$place")
done
rm -rf "$build/html" "$build/lcov.info"
if ! log=$(lcov "${lenient[@]}" --extract "$build/lines.info" "${patterns[@]}" --output-file "$build/lcov.info" 2>&1) ||
  [[ ! -s "$build/lcov.info" ]]; then
  echo "${log:+$log$'\n'}Nothing measured: there is no code in $* that tests could run." >&2
  exit 1
fi
if [[ -n ${LEAVE_OUT:-} ]]; then lcov "${lenient[@]}" --remove "$build/lcov.info" "$LEAVE_OUT" --output-file "$build/lcov.info"; fi
genhtml "${lenient[@]}" --no-function-coverage --output-directory "$build/html" "$build/lcov.info" >/dev/null

ROOT="$(pwd -P)/" awk -F '[:,]' '
  /^SF:/ {
    file = substr($0, 4)
    for (count = 0; (getline line < file) > 0;) text[++count] = line
    close(file)
    if (index(file, ENVIRON["ROOT"]) == 1) file = substr(file, length(ENVIRON["ROOT"]) + 1)
  }
  /^DA:/ { lines++; if ($3 > 0) hit++; else printf "never run  %s:%d: %s\n", file, $2, text[$2] }
  END { printf "Tests ran %d of %d lines (%d%%).\n", hit, lines, 100 * hit / lines }
' "$build/lcov.info"
echo "Report: $build/html/index.html"
