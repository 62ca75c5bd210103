#!/usr/bin/env bash
# usage: [TEST_SECONDS=20] coverage.sh
# Shows which lines and branches of src/ no test runs. The report goes to build/coverage/html.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=/dev/null
. scripts/tools.sh

# Without the checks, whose own branches would be counted.
bash scripts/build.sh build/coverage tests -Dchecks= -Dcoverage=ON
if ! bash scripts/build.sh build/coverage headers >/dev/null 2>&1; then
  rm -f build/coverage/CMakeFiles/headers.dir/*.{gcno,o}
  echo "The headers of src/ do not compile together, so inline functions that nothing calls are not counted."
fi
find build/coverage \( -name '*.gcda' -o -name '*.profraw' \) -delete
if ! output=$(ulimit -t "${TEST_SECONDS:-20}" && bash scripts/run-tests.sh build/coverage/tests 2>&1); then
  printf '%s\nCoverage needs green tests: get to green first.\n' "$output" >&2
  exit 1
fi
bash scripts/lcov-report.sh build/coverage src
