#!/usr/bin/env bash
# usage: build.sh FOLDER TARGET [CMAKE_OPTION...]    from the workspace's root
set -euo pipefail
# shellcheck source=/dev/null
. scripts/tools.sh
folder=$1
target=$2
shift 2

if ! command -v cmake >/dev/null; then
  echo "CMake is missing: run the workshop's scripts/setup.sh, or install CMake, a compiler and GoogleTest." >&2
  exit 2
fi

# A build folder is tied to its path and its compiler, so it starts afresh when they may have changed.
made_for="$PWD ${KATA_CXX:-} $(cksum <cmake/recipe.toml)"
if [[ "$(cat "$folder/made-for" 2>/dev/null)" != "$made_for" ]]; then rm -rf "$folder"; fi
# It is configured every time, to find new files.
cmake -S . -B "$folder" -G "Unix Makefiles" -DCMAKE_RULE_MESSAGES=OFF -DCMAKE_TARGET_MESSAGES=OFF "$@" >/dev/null
echo "$made_for" >"$folder/made-for"
# Where an editor's clangd looks.
if [[ ! -f build/compile_commands.json ]]; then cp "$folder/compile_commands.json" build; fi
MAKEFLAGS='' cmake --build "$folder" --target "$target" --parallel "$(getconf _NPROCESSORS_ONLN)" -- --no-print-directory
