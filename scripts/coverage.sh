#!/usr/bin/env bash
# usage: [KATA=module] coverage.sh [MODULE]    Measures the lines and branches that the tests run, with lcov.
# By default, those of the two katas' solutions.
set -euo pipefail
cd "$(dirname "$0")/.."
module=${1:-${KATA:-katas}}
make_sh=workshop/coach/files/workspace/scripts/make.sh
report=build-coverage

bowling=(bowling/solution/src bowling/cli bowling/api/given bowling/api/solution/src)
tennis=(tennis/solution/src tennis/match/solution/src tennis/scoreboard/solution/src tennis/cli)
coach=(workshop/coach workshop/scoring)
case $module in
  katas) folders=(bowling/solution/src tennis/solution/src) ;;
  all) folders=("${bowling[@]}" "${tennis[@]}" "${coach[@]}") modules=(bowling tennis coach integration) ;;
  bowling) folders=("${bowling[@]}") modules=(bowling) ;;
  tennis) folders=("${tennis[@]}") modules=(tennis) ;;
  coach) folders=("${coach[@]}") modules=(coach integration) ;;
  *)
    echo "There is no module '$module': choose bowling, tennis, coach or all, as in make coverage KATA=tennis" >&2
    exit 2
    ;;
esac

count_the_katas() {
  PROJECT=bowling/solution bash "$make_sh" count "$report/bowling" bowling_solution >"$report/bowling.counts" &
  PROJECT=tennis/solution bash "$make_sh" count "$report/tennis" tennis_solution >"$report/tennis.counts"
  wait $!
  cat "$report/bowling.counts" "$report/tennis.counts"
}

count_the_modules() {
  local compiler
  for compiler in $(bash "$make_sh" compilers_for_coverage); do
    export BUILD=$report/${compiler##*/}
    if [[ -d $BUILD ]]; then find "$BUILD" \( -name '*.gcda' -o -name '*.profraw' \) -delete; fi
    CXX=$compiler CMAKE_OPTIONS=-DKATA_COVERAGE=ON scripts/test.sh "${modules[@]}" >&2
    bash "$make_sh" counts "$BUILD"
  done
}

scripts/setup.sh
mkdir -p "$report"
if [[ $module == katas ]]; then count_the_katas; else count_the_modules; fi >"$report/counts"
LEAVE_OUT=/cli/tests/ bash "$make_sh" report "$report" "${folders[@]}"

for kata in bowling tennis; do
  awk -F '[:,]' -v kata="$kata" -v folder="SF:$(pwd -P)/$kata/" '
    $1 == "SF" { is_counted = index($0, folder) == 1 }
    is_counted && ($1 == "DA" || $1 == "BRDA") { all[$1]++; hit[$1] += $NF > 0 }
    END { if (all["DA"]) printf "%s: %d of %d lines%s\n", kata, hit["DA"], all["DA"], all["BRDA"] ? sprintf(", %d of %d branches", hit["BRDA"], all["BRDA"]) : "" }
  ' "$report/lcov.info"
done
