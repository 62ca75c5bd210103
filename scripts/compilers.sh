#!/usr/bin/env bash
# usage: compilers.sh [COMPILER | sanitizers]...
# Builds and tests with warnings as errors. A COMPILER compiles each file on its own, which shows a missing #include.
# `sanitizers` is g++, under AddressSanitizer and UBSan.
# By default: clang++, the newest clang installed if that is another, and sanitizers.
set -euo pipefail
cd "$(dirname "$0")/.."

if (($# == 0)); then
  newest=$(compgen -c clang++- | sort -V | tail -n 1 || true)
  if [[ $(command -v "$newest") -ef $(command -v clang++) ]]; then newest=""; fi
  set -- clang++ ${newest:+"$newest"} sanitizers
fi
for choice in "$@"; do
  echo "== $choice"
  if [[ $choice == sanitizers ]]; then
    BUILD=build-sanitized CXX=g++ KATA_CXX=g++ CMAKE_OPTIONS="-DKATA_STRICT=ON -DKATA_SANITIZERS=address,undefined" scripts/test.sh
  else
    BUILD=build-$choice CXX=$choice KATA_CXX=$choice CMAKE_OPTIONS="-DKATA_STRICT=ON -DKATA_UNITY=OFF" scripts/test.sh
  fi
done
