#!/usr/bin/env bash
# usage: fuzz.sh [SECONDS]    Runs libFuzzer on each notation parser, under AddressSanitizer and UBSan.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh --dev
export BUILD=build-fuzz CXX=clang++ CMAKE_OPTIONS="-DKATA_FUZZ=ON -DKATA_SANITIZERS=address,undefined"
scripts/build.sh bowling_fuzzer tennis_fuzzer
for kata in bowling tennis; do
  mkdir -p "$BUILD/$kata/corpus"
  "$BUILD/$kata/${kata}_fuzzer" -max_total_time="${1:-120}" -timeout=5 -verbosity=0 -print_funcs=0 -print_final_stats=1 \
    -artifact_prefix="$BUILD/$kata/" "$BUILD/$kata/corpus"
done
