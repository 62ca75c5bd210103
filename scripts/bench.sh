#!/usr/bin/env bash
# usage: bench.sh [kata] [loop] [adopted] [idle] [first] [journal] [audit] [pairing] [review] [scorers] [api] [commands] [clone]    By default, all of them.
# Each figure is a ratio to a baseline measured in the same run. docs/performance.md has the latest.
# With OTHER_KATA=path, the part `kata` times that program too.
set -euo pipefail
cd "$(dirname "$0")/.."

scripts/setup.sh --dev
scripts/build.sh all fixed_reply >/dev/null
BUILD=$(realpath "${BUILD:-build}") exec python3 -B workshop/bench "$@"
