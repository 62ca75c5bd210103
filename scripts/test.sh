#!/usr/bin/env bash
# usage: [KATA=module] test.sh [MODULE...]    Builds and runs tests through CTest.
# By default, all but the two slow modules, integration and exercises.
set -euo pipefail
cd "$(dirname "$0")/.."

read -r -a modules <<<"${*:-${KATA:-bowling tennis coach}}"
first=()
targets=()
labels=""
for module in "${modules[@]}"; do
  case $module in
    coach) targets+=(unit_tests coach_tests) labels+="|unit|coach" ;;
    all) targets+=(all_tests) labels+="|.*" ;;
    bowling | tennis | unit | integration | exercises) targets+=("${module}_tests") labels+="|$module" ;;
    *)
      echo "There is no module '$module': choose bowling, tennis, coach, unit, integration, exercises or all," \
        "as in make test KATA=tennis" >&2
      exit 2
      ;;
  esac
  for kata in bowling tennis; do
    if [[ $module == "$kata" || $module == all ]]; then first+=("${kata}_starter" "${kata}_solution"); fi
  done
done

# run_tests CTEST_OPTION...
run_tests() {
  # shellcheck source=scripts/tools.sh
  . scripts/tools.sh
  # One more than there are cores, since the tests of watching and of the room spend time waiting.
  bash workshop/coach/files/workspace/scripts/make.sh checked ctest --test-dir "${BUILD:-build}" "$@" \
    --parallel "$(($(getconf _NPROCESSORS_ONLN) + 1))" --output-on-failure --no-tests=error
}

status=0
# The katas come first, test by test: they take seconds to build, and the rest takes minutes.
if ((${#first[@]} > 0)); then
  scripts/build.sh "${first[@]}" && run_tests --tests-regex "^($(IFS='|' && echo "${first[*]}"))" || status=1
  echo "Those were the starters and the solutions. The other tests follow: their first build takes longer."
fi
scripts/build.sh "${targets[@]}" && run_tests --label-regex "^(${labels#|})\$" || status=1

if [[ -s ${BUILD:-build}/skipped ]]; then
  echo "These were left out. To get them, run scripts/setup.sh:"
  sed 's/^/  /' "${BUILD:-build}/skipped"
fi
if compgen -G 'dojo/*/kata.toml' >/dev/null; then
  echo "Your workspaces in dojo/ were not tested. To test one:"
  for manifest in dojo/*/kata.toml; do printf '  make -C %q test\n' "${manifest%/*}"; done
fi
exit "$status"
