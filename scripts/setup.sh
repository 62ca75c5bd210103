#!/usr/bin/env bash
# usage: setup.sh [--api | --dev]
# Installs what is missing, and does nothing when all is there.
#   --api  also fetches Swagger UI, for bowling/api
#   --dev  also that, and the tools for linting, browser tests, packaging and benchmarks
set -euo pipefail
cd "$(dirname "$0")/.."

# A package is missing unless dpkg has it or, where one follows the colon, that program is on the PATH.
for_workspaces=(git:git make:make cmake:cmake g++:g++ clang:clang++ mold:mold pkg-config:pkg-config lcov:lcov
  libjson-xs-perl libgtest-dev libgmock-dev libcpp-httplib-dev nlohmann-json3-dev)
for_building=(ninja-build:ninja librapidcheck-dev libcli11-dev libfmt-dev libtomlplusplus-dev libuv1-dev libclang-dev
  libutf8proc-dev)
for_development=(npm:npm clang-format:clang-format clang-tidy:clang-tidy shellcheck:shellcheck chromium:chromium
  fonts-dejavu-core libclang-rt-dev dpkg-dev file:file python3:python3 wrk:wrk)
# Homebrew on macOS: untested.
from_homebrew=(cmake ninja pkgconf googletest lcov cli11 fmt nlohmann-json tomlplusplus libuv utf8proc llvm cpp-httplib node)

swagger=bowling/api/assets/swagger-ui

stop() {
  echo "$1" >&2
  exit 2
}

ask() {
  echo "$1"
  [[ -t 0 && -t 1 ]] || return 0
  read -r -p "Go ahead? [Y/n] " answer
  [[ $answer != [nN]* ]] || stop "Nothing was installed. When you are ready, run $0"
}

missing_among() {
  local installed entry
  installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "${@%%:*}" 2>/dev/null || true)
  for entry in "$@"; do
    [[ $entry == *:* ]] && command -v "${entry#*:}" >/dev/null && continue
    [[ $'\n'$installed$'\n' == *$'\n'"installed ${entry%%:*}"$'\n'* ]] || printf '%s ' "${entry%%:*}"
  done
}

install_with_apt() {
  local missing as_root=(env DEBIAN_FRONTEND=noninteractive)
  read -r -a missing <<<"$(missing_among "$@")"
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    command -v sudo >/dev/null || stop "There is no sudo. As root, run: apt-get install ${missing[*]}"
    as_root=(sudo "${as_root[@]}")
  fi
  ask "To install with apt: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq || true
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null ||
    stop "apt could not install them. Check the network, then run $0 again."
}

install_with_homebrew() {
  brew list "${from_homebrew[@]}" &>/dev/null && return 0
  ask "To install with Homebrew (macOS is untested): ${from_homebrew[*]}"
  brew install "${from_homebrew[@]}"
}

fetch_from_npm() {
  echo "Fetching the pinned npm packages, once."
  npm ci --ignore-scripts --no-audit --no-fund --no-update-notifier --loglevel=error "$@" >/dev/null ||
    stop "npm could not fetch them. Check the network, then run $0 $mode again."
  mkdir -p "$swagger"
  cp node_modules/swagger-ui-dist/{LICENSE,NOTICE,swagger-ui.css,swagger-ui-bundle.js} "$swagger"
}

mode=${1:-}
wanted=("${for_workspaces[@]}" "${for_building[@]}")
case $mode in
  "") ;;
  --api) [[ -f $swagger/swagger-ui-bundle.js ]] || wanted+=(npm:npm) ;;
  --dev) wanted+=("${for_development[@]}") ;;
  --print-runtime) echo "${for_workspaces[@]%%:*}" && exit ;;
  *) stop "usage: $0 [--api | --dev]" ;;
esac

if command -v apt-get >/dev/null; then
  install_with_apt "${wanted[@]}"
elif command -v brew >/dev/null; then
  install_with_homebrew
else
  stop "There is no apt here. Install your system's equivalents of: ${wanted[*]%%:*}"
fi

if [[ $mode == --dev && ! (-d node_modules/typescript && -f $swagger/swagger-ui-bundle.js) ]]; then
  fetch_from_npm --include=dev
elif [[ $mode == --api && ! -f $swagger/swagger-ui-bundle.js ]]; then
  fetch_from_npm --omit=dev
fi
