#!/usr/bin/env bash
# usage: run-tests.sh PROGRAM [ARGUMENT...]
# GoogleTest exits 0 when there are no tests or when a test calls exit(0), so this also reads its report.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
for variable in ${!GTEST_*} TESTBRIDGE_TEST_ONLY; do unset "$variable"; done

GTEST_OUTPUT="xml:$scratch/report" bash "$(dirname "$0")/checked.sh" "$@" | tee "$scratch/output" || exit 1
# When an Environment skips every test, the report still calls them completed.
if ! grep -qs 'result="completed"' "$scratch/report" || ! grep -qaF '[       OK ]' "$scratch/output"; then
  echo "Not green: no test ran to its end. Are there none, are all skipped, or does something call exit()?" >&2
  exit 1
fi
