#!/usr/bin/env bash
# usage: fresh-machine.sh SUITE [MIRROR]    As root, with debootstrap and iproute2. It takes over ten minutes.
# Tries the README's two commands on the last commit, in a minimal Debian that has only git and make,
# and then again in a new clone with no network.
set -euo pipefail
cd "$(dirname "$0")/.."

if ((EUID != 0)) || ! command -v debootstrap >/dev/null || ! command -v ip >/dev/null; then
  echo "This needs root, debootstrap and ip: run sudo apt install debootstrap iproute2 && sudo $0" >&2
  exit 2
fi

machine=$(mktemp -d)
trap 'rm -rf --one-file-system "$machine"' EXIT
chmod 755 "$machine"
debootstrap --variant=minbase --include=git,make "$1" "$machine" "${@:2}" >/dev/null
git clone --quiet --bare --no-local . "$machine/srv/kata.git"

# The mounts are in a namespace that ends with the command, so none is left under the folder that is removed.
# shellcheck disable=SC2016 # The inner shell expands these.
enter='mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"'
inside() {
  unshare --mount --propagation private "${isolation[@]}" sh -c "$enter" "$machine" \
    env -i HOME=/root PATH=/usr/sbin:/usr/bin ${http_proxy:+"http_proxy=$http_proxy"} "$@" </dev/null
}

try_the_readme() {
  inside git clone --quiet /srv/kata.git "$1"
  inside make -C "$1" start | tee "$machine/started"
  grep -q GREEN "$machine/started"
  inside make -C "$1/dojo/bowling" test coverage
  inside make -C "$1" test
}

isolation=()
try_the_readme /root/online

# Loopback alone, which the tests of the servers need.
isolation=(--net)
enter="ip link set lo up && $enter"
inside rm -rf /root/.cache
try_the_readme /root/offline
echo "Both commands work on a fresh Debian $1, and again with no network."
