#!/usr/bin/env bash
# usage: release-check.sh [PART...]    What is slow and seldom breaks, on the last commit. All parts take two hours or more.
# It needs root on Debian, debootstrap, iproute2, micromamba, MinGW and wine.
set -euo pipefail
cd "$(dirname "$0")/.."

check() {
  case $1 in
    mutants) scripts/build.sh kata && "${BUILD:-build}/bin/kata" verify --strict --mutants ;;
    packages) workshop/tests/install/test.sh ;;
    windows) scripts/build.sh kata && scripts/windows.sh ;;
    editors) scripts/build.sh kata && scripts/editors.sh ;;
    compilers) scripts/compilers.sh ;;
    fuzzers) scripts/fuzz.sh ;;
    debian-13) scripts/fresh-machine.sh trixie ${DEBIAN_MIRROR:+"$DEBIAN_MIRROR"} ;;
    conda-gcc | conda-libc++ | macos-headers | like-a-mac | crlf | bare | workflow) scripts/other-systems.sh "$1" ;;
    *) echo "There is no part '$1': choose from ${parts[*]}" >&2 && exit 2 ;;
  esac
}

parts=(workflow crlf bare macos-headers like-a-mac windows mutants packages editors conda-gcc conda-libc++ debian-13 compilers fuzzers)
scripts/setup.sh --dev
(($# > 0)) || set -- "${parts[@]}"
for part in "$@"; do
  echo "== $part"
  check "$part"
done
echo "Every part passed."
