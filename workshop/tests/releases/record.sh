#!/usr/bin/env bash
# usage: record.sh PROGRAMS NEW-FOLDER
# Pins a release: what its programs store and print. Run it once, with that release's own build/bin.
set -euo pipefail
programs=$(cd "$1" && pwd)
mkdir "$2"
release=$(cd "$2" && pwd)
played=$(mktemp -d)
trap 'rm -rf "$played"' EXIT

cp -R "$(dirname "$0")/3/leap" "$release/leap"
# Two lines of each reply show all its fields, but for the log, which tests compare whole.
"$(dirname "$0")/play.sh" "$programs" "$release/leap" "$played" |
  awk '/^\$/ { lines = 0; is_log = /log$/ } is_log || lines++ < 3' >"$release/replies.txt"
git -C "$played/room.git" bundle create --quiet "$release/room.bundle" --all
git -C "$played/Bob" bundle create --quiet "$release/workspace.bundle" --all
sed "s|$(cd "$played" && pwd -P)|PLAYED|" "$played/Bob/.git/config" >"$release/workspace.config"
cp "$played/Bob/.git/kata-turn" "$release"

mkdir "$played/adopted"
"$(dirname "$0")/play_adopted.sh" "$programs" "$played/adopted" >/dev/null
find "$played/adopted" -name config -exec sed -i "s|$(cd "$played/adopted" && pwd -P)|PLAYED|" {} +
tar --create --gzip --owner=0 --group=0 --file "$release/adopted.tar.gz" --directory "$played/adopted" .
