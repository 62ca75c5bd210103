#!/usr/bin/env bash
# usage: [KATA=module] test.sh [MODULE...]    Builds and runs tests through CTest.
# By default, all but the two slow modules, integration and exercises.
set -euo pipefail
cd "$(dirname "$0")/.."

read -r -a modules <<<"${*:-${KATA:-bowling tennis coach}}"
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
done

status=0
scripts/build.sh "${targets[@]}" || status=1
# shellcheck source=workshop/template/scripts/tools.sh
. workshop/template/scripts/tools.sh
((status != 0)) || ctest --test-dir "${BUILD:-build}" --label-regex "^(${labels#|})\$" \
  --parallel "$(getconf _NPROCESSORS_ONLN)" --output-on-failure --no-tests=error || status=1

if compgen -G 'dojo/*/kata.toml' >/dev/null; then
  echo "Your workspaces in dojo/ were not tested. To test one:"
  for manifest in dojo/*/kata.toml; do printf '  make -C %q test\n' "${manifest%/*}"; done
fi
exit "$status"
