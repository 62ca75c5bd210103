#!/usr/bin/env bash
# usage: setup.sh [--api | --llvm | --extension | --dev | --conda]
# Installs what is missing from scripts/needs.txt, and does nothing when all is there.
#   --api        also fetches Swagger UI, for bowling/api
#   --llvm       also libclang, for kata mutate and kata complexity. Only on a Mac is it not there anyway: it is very large
#   --extension   also fetches what the VS Code extension is packed with
#   --dev        also both of those, and the tools for linting, integration and browser tests, packaging and benchmarks
#   --conda      uses environment.yml, as it does by itself without root or where the packages are too old
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=scripts/tools.sh
. scripts/tools.sh

swagger=bowling/api/assets/swagger-ui
extension=workshop/editors/vscode

stop() {
  echo "$1" >&2
  exit 2
}

has() { command -v "$1" >/dev/null; }

ask() {
  echo "$1"
  [[ -t 0 && -t 1 ]] || return 0
  read -r -p "Go ahead? [Y/n] " answer
  [[ $answer != [nN]* ]] || stop "Nothing was installed. When you are ready, run $0"
}

# needs MANAGER PURPOSES: a line "PROGRAM PACKAGE" for each.
needs() {
  awk -v manager="$1" -v purposes="^($2)\$" '
    $1 == "#" && $2 == "for" { for (field = 4; field <= NF; ++field) if ($field == manager) column = field - 1 }
    $1 ~ purposes && $column != "-" { print $2, $column }
  ' scripts/needs.txt
}

installed_packages() {
  case $manager in
    apt) dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p' ;;
    dnf) rpm --query --all --queryformat '%{NAME}\n' ;;
    brew) brew list --formula -1 ;;
  esac
}

missing_packages() {
  local installed program package
  installed=$'\n'$(installed_packages)$'\n'
  needs "$manager" "$1" | while read -r program package; do
    has "$program" || [[ $installed == *$'\n'$package$'\n'* ]] || printf '%s ' "$package"
  done
}

git_is_recent() { git --version 2>/dev/null | awk -F '[ .]' '{ recent = $3 > 2 || $4 >= 38 } END { exit !recent }'; }

# Fails, having said why, when the system's packages will not do.
install_from_the_system() {
  local missing as_root=(env DEBIAN_FRONTEND=noninteractive)
  read -r -a missing <<<"$(missing_packages "$1")"
  if [[ $manager == brew ]] && ! git_is_recent; then missing+=(git); fi
  if [[ $manager != brew ]] && has git && ! git_is_recent; then echo "This system's git is older than 2.38." && return 1; fi
  ((${#missing[@]} > 0)) || return 0
  if [[ $manager != brew ]] && ((EUID != 0)); then
    has sudo || { echo "There is no sudo to install: ${missing[*]}" && return 1; }
    as_root=(sudo "${as_root[@]}")
  fi
  ask "To install with $manager: ${missing[*]}"
  case $manager in
    apt) "${as_root[@]}" apt-get update -qq || true
      "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null ;;
    dnf) "${as_root[@]}" dnf install -y -q "${missing[@]}" ;;
    brew) brew install "${missing[@]}" ;;
  esac || { echo "$manager could not install them." && return 1; }
  git_is_recent
}

create_environment_with() {
  rm -rf "$1" "$1-pixi"
  case $2 in
    micromamba) micromamba create --yes --quiet --prefix "$1" --file environment.yml ;;
    mamba | conda) CONDA_ALWAYS_YES=true "$2" env create --quiet --prefix "$1" --file environment.yml ;;
    pixi) pixi init --import environment.yml "$1-pixi" && pixi install --manifest-path "$1-pixi/pixi.toml" &&
      ln -s "$1-pixi/.pixi/envs/default" "$1" ;;
  esac
}

install_from_conda_forge() {
  local folder=${tools%/bin} tool
  cmp -s environment.yml "$folder/kata.yml" && return
  for tool in micromamba mamba conda pixi ""; do has "$tool" && break; done
  [[ -n $tool ]] ||
    stop "To go on without the system's packages, install micromamba (https://mamba.readthedocs.io), then run $0 again."
  ask "To install with $tool, from conda-forge, in $folder: $(sed -n '/^dependencies/,$s/^  - \([^ ]*\).*/\1/p' environment.yml | xargs)"
  create_environment_with "$folder" "$tool" >/dev/null || {
    rm -rf "$folder"
    stop "$tool could not install them. Check the network, then run $0 again."
  }
  cp environment.yml "$folder/kata.yml"
}

fetch_from_npm() {
  has npm || stop "This needs npm: install Node.js, then run $0 $mode again."
  echo "Fetching the pinned npm packages, once."
  npm ci --ignore-scripts --no-audit --no-fund --no-update-notifier --loglevel=error "$@" >/dev/null ||
    stop "npm could not fetch them. Check the network, then run $0 $mode again."
}

fetch_with_swagger() {
  fetch_from_npm "$@"
  mkdir -p "$swagger"
  cp node_modules/swagger-ui-dist/{LICENSE,NOTICE,swagger-ui.css,swagger-ui-bundle.js} "$swagger"
}

mode=${1:-}
purposes='workspace|coach'
case $mode in
  "" | --conda) ;;
  --api) [[ -f $swagger/swagger-ui-bundle.js ]] || purposes+='|api' ;;
  --llvm) purposes+='|llvm' ;;
  --extension) has npm || purposes+='|api' ;;
  --dev) purposes+='|api|llvm|dev' ;;
  --print-runtime) needs apt workspace | cut -d ' ' -f 2 | xargs && exit ;;
  *) stop "usage: $0 [--api | --llvm | --extension | --dev | --conda]" ;;
esac

manager=""
if has apt-get; then manager=apt; elif has dnf; then manager=dnf; elif has brew; then manager=brew; fi

if [[ $mode == --conda || -d $tools || -z $manager ]] || ! install_from_the_system "$purposes"; then
  install_from_conda_forge
fi

if [[ $mode == --dev && ! (-d node_modules/typescript && -f $swagger/swagger-ui-bundle.js) ]]; then
  fetch_with_swagger --include=dev
elif [[ $mode == --api && ! -f $swagger/swagger-ui-bundle.js ]]; then
  fetch_with_swagger --omit=dev
fi

if [[ ($mode == --dev || $mode == --extension) && ! -x $extension/node_modules/.bin/vsce ]]; then
  fetch_from_npm --prefix "$extension" --include=dev --omit=optional
fi
