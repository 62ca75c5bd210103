#!/usr/bin/env bash
# usage: package.sh --cflags|--libs|--modversion PACKAGE
# Asks pkg-config about a library or, where the library came with a CMake package alone, asks CMake.
set -euo pipefail
if pkg-config "$1" -- "$2" 2>/dev/null; then exit; fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp "$(dirname "$0")/package.cmake" "$scratch/CMakeLists.txt"
cmake -S "$scratch" -B "$scratch" "-Dpackage=$2" >/dev/null 2>&1
cat "$scratch/answer$1"
