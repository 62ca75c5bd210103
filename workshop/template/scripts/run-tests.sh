#!/usr/bin/env bash
# usage: run-tests.sh PROGRAM [ARGUMENT...]
# GoogleTest exits 0 when there are no tests or when a test calls exit(0), so this also reads its report.
set -euo pipefail

report=$(mktemp)
trap 'rm -f "$report"' EXIT
unset "${!GTEST_@}" TESTBRIDGE_TEST_ONLY

GTEST_OUTPUT="xml:$report" "$@" || exit 1
if ! grep -q 'result="completed"' "$report"; then
  echo "Not green: no test ran to its end. Are there none, are all disabled, or does something call exit()?" >&2
  exit 1
fi
