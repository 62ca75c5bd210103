#!/usr/bin/env bash
# usage: [KATA=module] test.sh [MODULE]    Builds and runs every test, or one module's, through CTest.
set -euo pipefail
cd "$(dirname "$0")/.."
module=${1:-${KATA:-all}}

case $module in
  all) chosen=. ;;
  bowling | tennis | coach | exercises) chosen="^$module\$" ;;
  *)
    echo "There is no module '$module': choose bowling, tennis, coach or exercises, as in make test KATA=tennis" >&2
    exit 2
    ;;
esac

status=0
scripts/build.sh "${module}_tests" &&
  ctest --test-dir "${BUILD:-build}" --label-regex "$chosen" --parallel "$(getconf _NPROCESSORS_ONLN)" \
    --output-on-failure --no-tests=error || status=1

if compgen -G 'dojo/*/kata.toml' >/dev/null; then
  echo "Your workspaces in dojo/ were not tested. To test one:"
  for manifest in dojo/*/kata.toml; do printf '  make -C %q test\n' "${manifest%/*}"; done
fi
exit "$status"
