#!/usr/bin/env bash
# Runs clang-format, shellcheck, tsc and clang-tidy. The last takes some minutes.
set -euo pipefail
cd "$(dirname "$0")/.."
build=${BUILD:-build}
cores=$(getconf _NPROCESSORS_ONLN)

quietly() { "$@" 2> >(grep -v 'warnings\? generated' >&2); }

scripts/setup.sh --dev
git ls-files -z '*.cpp' '*.hpp' ':!workshop/tests/releases/[0-9]*' | xargs -0 clang-format --dry-run --Werror
git ls-files -z '*.sh' '*.bash' '*/kata-compile' .ci/run | xargs -0 shellcheck --external-sources
node_modules/.bin/tsc --project .

# What CMake builds is read in its large units, so that each heavy header is read once.
scripts/build.sh kata all_tests >/dev/null
sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' "$build/compile_commands.json" | grep -v -F -f "$build/linted-as-one" | sort -u | tr '\n' '\0' |
  quietly xargs -0 -n 1 -P "$cores" clang-tidy --quiet -p "$build" --checks=-bugprone-suspicious-include \
    --header-filter="^$(pwd -P)/($build/workshop/coach/windows|bowling|tennis|workshop)/"

git ls-files -z 'workshop/coach/files/harness/*.cpp' 'workshop/coach/files/workspace/*.cpp'  'workshop/coach/files/exercise/starter/src/*.cpp' 'workshop/katas/*/starter/src/*.cpp' '*/refactoring/*/starter/src/*.cpp' \
  '*/src/main.cpp' '*/without_httplib/*.cpp' '*/install/user/*.cpp' |
  quietly xargs -0 -I FILE -P "$cores" clang-tidy --quiet FILE -- -std=c++20 -I{bowling,tennis,tennis/match}/solution/src -Ibowling/api/given -Iworkshop/katas/{late-fees,ring-buffer}/given

branches=$(mktemp -d)
trap 'rm -rf "$branches"' EXIT
kata=$(cd "$build/bin" && pwd)/kata
(cd "$branches" && git init --quiet && "$kata" branches >/dev/null)
"$kata" list --json | cut -d '"' -f 4 | quietly xargs -n 1 -P "$cores" scripts/lint-exercise.sh "$branches"
echo "The linters found nothing."
