#!/usr/bin/env bash
# Runs clang-format, shellcheck, tsc and clang-tidy. The last takes some minutes.
set -euo pipefail
cd "$(dirname "$0")/.."
build=${BUILD:-build}
cores=$(getconf _NPROCESSORS_ONLN)

scripts/setup.sh --dev
git ls-files -z '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror
git ls-files -z '*.sh' '*.bash' .ci/run | xargs -0 shellcheck
node_modules/.bin/tsc --project .

# What CMake builds is read in its large units, so that each heavy header is read once.
scripts/build.sh bowling_scorer >/dev/null
sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' "$build/compile_commands.json" | sort -u | tr '\n' '\0' |
  xargs -0 -n 1 -P "$cores" clang-tidy --quiet -p "$build" --header-filter="^$(pwd -P)/(bowling|tennis|workshop)/" \
    --checks=-bugprone-suspicious-include 2> >(grep -v 'warnings\? generated' >&2)

git ls-files -z '*/steps/*.cpp' '*/refactoring/*.cpp' 'workshop/scaffold/*.cpp' 'workshop/harness/*.cpp' \
  '*/src/main.cpp' '*/install/user/*.cpp' |
  xargs -0 -n 1 -P "$cores" scripts/tidy-checkpoint.sh 2> >(grep -v 'warnings\? generated' >&2)
echo "The linters found nothing."
