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

# A build folder is tied to the path where it was made, so a checkout that has moved starts afresh.
if [[ -f $build/CMakeCache.txt ]] && ! grep -qxF "kata_SOURCE_DIR:STATIC=$(pwd -P)" "$build/CMakeCache.txt"; then
  rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles"
fi

read -r -a options <<<"-Wno-dev ${CMAKE_OPTIONS:-}"
if [[ ! -f $build/CMakeCache.txt ]]; then
  if command -v ninja >/dev/null; then options+=(-G Ninja); fi
  if [[ -z ${CXX:-} ]] && command -v clang++ >/dev/null; then options+=(-DCMAKE_CXX_COMPILER=clang++); fi
fi
if [[ -n ${CI:-} ]]; then options+=(-DKATA_STRICT=ON); fi
if [[ ! -f $build/CMakeCache.txt || ! -f $build/compile_commands.json || -f $build/skipped || -n ${CMAKE_OPTIONS:-} ]]; then
  echo "Configuring $build/ …"
  (cd "$(pwd -P)" && cmake -S . -B "$build" "${options[@]}" >/dev/null)
  if [[ $build == build ]]; then ln -sf build/compile_commands.json compile_commands.json; fi
fi

MAKEFLAGS='' cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:-all}"
