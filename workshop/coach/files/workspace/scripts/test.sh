#!/usr/bin/env bash
# Builds and runs the tests. Arguments go to GoogleTest, as in --gtest_filter='*Spare*'.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=/dev/null
. scripts/tools.sh

bash scripts/build.sh build/cmake tests
ulimit -t 20 # seconds of computing, after which an endless loop is stopped
bash scripts/run-tests.sh build/cmake/tests "$@"
