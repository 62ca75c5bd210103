#!/usr/bin/env bash
# usage: [BUILD=folder] [CXX=compiler] [CMAKE_OPTIONS="-D… -D…"] build.sh [TARGET...]
# Sets up, configures when that is needed, and builds.
set -euo pipefail
cd "$(dirname "$0")/.."
build=${BUILD:-build}

if ! scripts/setup.sh; then
  [[ -z ${CI:-} ]] && command -v cmake >/dev/null || exit 2
  echo "Going on with what is installed." >&2
fi
# shellcheck source=scripts/tools.sh
. scripts/tools.sh
[[ -d $tools ]] || tools=""

# A build folder is tied to its path and its tools, so it starts afresh when they have changed.
made_for="$(pwd -P) $tools"
if [[ $(cat "$build/made-for" 2>/dev/null) != "$made_for" ]]; then rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles"; fi

can_build_with() { echo '#include <string>' | "$1" -std=c++20 -x c++ -shared - -o /dev/null 2>/dev/null; }

read -r -a options <<<"-DKATA_TOOLS= ${CMAKE_OPTIONS:-}"
options[0]+=$tools
if [[ ! -f $build/CMakeCache.txt ]]; then
  if command -v ninja >/dev/null; then options+=(-G Ninja); fi
  if [[ -z ${CXX:-} ]] && can_build_with clang++; then options+=(-DCMAKE_CXX_COMPILER=clang++); fi
fi
if [[ -n ${CI:-} ]]; then options+=(-DKATA_STRICT=ON -Werror=dev); fi
if [[ ! -f $build/CMakeCache.txt || ! -f $build/compile_commands.json || -f $build/skipped || -n ${CMAKE_OPTIONS:-} ]]; then
  echo "Configuring $build/ …"
  (cd "$(pwd -P)" && cmake -S . -B "$build" "${options[@]}" >/dev/null)
  echo "$made_for" >"$build/made-for"
  if [[ $build == build ]]; then ln -sf build/compile_commands.json compile_commands.json; fi
fi

build_targets() { MAKEFLAGS='' cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:-all}"; }

# An update of the system may give a header an old date. Ninja does not notice, and clang refuses what it has
# precompiled from that header. This fails if there is nothing to remove.
remove_stale_precompiled_headers() {
  local precompiled headers status=1
  for precompiled in "$build"/workshop/*/CMakeFiles/*/*.pch; do
    IFS=$'\n' read -r -d '' -a headers < <(ninja -C "$build" -t deps "${precompiled#"$build"/}" 2>/dev/null | sed -n 's/^    //p')
    if [[ -n ${headers:-} && -n $(find "${headers[@]}" -cnewer "$precompiled" 2>/dev/null) ]]; then
      rm "$precompiled" && status=0
    fi
  done
  return "$status"
}

if ! build_targets "$@"; then
  remove_stale_precompiled_headers || exit 1
  echo "The system's headers have changed. Building again …"
  build_targets "$@"
fi
