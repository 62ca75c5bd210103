#!/usr/bin/env bash
# usage: compilers.sh [COMPILER | sanitizers]...
# Builds and tests with each, warnings as errors, and each file on its own.
# By default: g++, clang++, the newest clang installed, sanitizers.
set -euo pipefail
cd "$(dirname "$0")/.."

if (($# == 0)); then
  newest=$(compgen -c clang++- | sort -V | tail -n 1 || true)
  set -- g++ clang++ ${newest:+"$newest"} sanitizers
fi
for choice in "$@"; do
  echo "== $choice"
  if [[ $choice == sanitizers ]]; then
    BUILD=build-sanitized CXX=g++ CMAKE_OPTIONS="-DKATA_STRICT=ON -DKATA_SANITIZERS=address,undefined" scripts/test.sh
  else
    BUILD=build-$choice CXX=$choice KATA_CXX=$choice CMAKE_OPTIONS="-DKATA_STRICT=ON -DKATA_UNITY=OFF" scripts/test.sh
  fi
done
