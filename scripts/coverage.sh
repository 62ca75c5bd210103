#!/usr/bin/env bash
# usage: [KATA=module] coverage.sh [MODULE]    Measures the product's lines and branches that the tests run, with lcov.
set -euo pipefail
cd "$(dirname "$0")/.."
module=${1:-${KATA:-all}}

bowling=(bowling/solution/src bowling/cli bowling/api/given bowling/api/solution/src)
tennis=(tennis/solution/src tennis/match/solution/src tennis/scoreboard/solution/src tennis/cli)
coach=(workshop/coach workshop/scoring)
case $module in
  all) folders=("${bowling[@]}" "${tennis[@]}" "${coach[@]}") ;;
  bowling) folders=("${bowling[@]}") ;;
  tennis) folders=("${tennis[@]}") ;;
  coach) folders=("${coach[@]}") ;;
  *)
    echo "There is no module '$module': choose bowling, tennis or coach, as in make coverage KATA=tennis" >&2
    exit 2
    ;;
esac

export BUILD=build-coverage CMAKE_OPTIONS=-DKATA_COVERAGE=ON
if [[ -d $BUILD ]]; then find "$BUILD" \( -name '*.gcda' -o -name '*.profraw' \) -delete; fi
modules=("$module")
[[ $module != all ]] || modules=(bowling tennis)
[[ $module == bowling || $module == tennis ]] || modules+=(coach integration)
scripts/test.sh "${modules[@]}"
LEAVE_OUT=/cli/tests/ workshop/coach/files/workspace/scripts/lcov-report.sh "$BUILD" "${folders[@]}"
