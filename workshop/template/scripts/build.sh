#!/usr/bin/env bash
# usage: build.sh FOLDER TARGET [CMAKE_OPTION...]    from the workspace's root
set -euo pipefail
folder=$1
target=$2
shift 2

if ! command -v cmake >/dev/null; then
  echo "CMake is missing. On Debian: sudo apt install g++ cmake libgtest-dev libgmock-dev" >&2
  exit 2
fi

# A build folder is tied to the path where it was made, so a workspace that has moved starts afresh.
if [[ "$(cat "$folder/configured-in" 2>/dev/null)" != "$PWD" ]]; then
  rm -rf "$folder"
  cmake -S . -B "$folder" -G "Unix Makefiles" -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF "$@" >/dev/null
  echo "$PWD" >"$folder/configured-in"
fi
MAKEFLAGS='' cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)" -- --no-print-directory
