#!/usr/bin/env bash
# usage: [BUILD=folder] demo.sh [NEW-OR-EMPTY-FOLDER]
# Plays three simulated pairs through real runs against a local remote. It deletes nothing.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
build=${BUILD:-build}
[[ $build == /* ]] || build=$checkout/$build
kata=$build/bin/kata

refuse() {
  echo "$1" >&2
  exit 2
}

[[ $# -le 1 && ${1:-} != -* ]] || refuse "usage: scripts/demo.sh [NEW-OR-EMPTY-FOLDER]"
[[ -x $kata ]] || refuse "there is no $kata: run make demo"
demo=${1:-$(mktemp -d "$build/demo.XXXX")}
mkdir -p "$demo" || refuse "cannot make $demo: name another folder"
[[ -z $(ls -A "$demo") ]] || refuse "$demo already has files, which stay as they are: name a new folder"
demo=$(CDPATH='' cd "$demo" && pwd)
room=$demo/room.git

# The simulated drivers use none of your git set-up: no identity, hooks or signing key.
for variable in ${!GIT_*}; do unset "$variable"; done
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1

# drives NAME: the commands that follow are typed on that person's laptop.
drives() {
  export GIT_AUTHOR_NAME="$1 (simulated)" GIT_AUTHOR_EMAIL=simulated@example.org
  export GIT_COMMITTER_NAME=$GIT_AUTHOR_NAME GIT_COMMITTER_EMAIL=$GIT_AUTHOR_EMAIL
  mkdir -p "$demo/$1"
  cd "$demo/$1"
}

# types ARGUMENT...: runs kata, and shows what it said only if it cannot run. Exit 1 is just "not green".
types() {
  local said code=0
  said=$("$kata" "$@" 2>&1 </dev/null) || code=$?
  [[ $code == 0 || ($code == 1 && $1 == test) ]] || refuse "kata $* failed in $PWD: $said"
}

# start EXERCISE PAIR NAME...: the last one named has the keyboard.
start() {
  exercise=$1
  for name in "${@:3}"; do
    drives "$name"
    types start "$exercise" . --pair "simulated-$2" --remote "$room"
  done
  types test
}

# play STEP MOVE...: makes each move's edits from the step's checkpoint, and tests after each.
play() {
  for move in "${@:2}"; do
    cp -R "$checkout/$exercise/steps/$1"-*/"$move"/. .
    types test
  done
}

# slip FILE SED-SCRIPT
slip() {
  local edited
  edited=$(sed "$2" "$1")
  echo "$edited" >"$1"
  types test
}

hand_over_to() {
  types pass
  drives "$1"
  types take
}

ping_pong() {
  start bowling ann-bob Bob Ann
  play 01 red
  hand_over_to Bob
  play 01 green refactor
  play 02 red
  hand_over_to Ann
  play 02 green
  slip src/bowling_game.cpp 's/return total;/return total/'
  types undo
  play 02 refactor
  play 03 red
  hand_over_to Bob
  play 03 green refactor
}

left_on_red() {
  start bowling cy-di Cy
  play 01 red green
  play 02 red
  slip src/bowling_game.cpp 's/+= pins/+= pin/'
  slip src/bowling_game.cpp 's/+= pin/+= 2 * pins/'
}

on_tennis() {
  start tennis ed-flo Ed
  play 01 red green
  play 02 red green
}

# In a subshell, so that each pair begins where the script did. The room hears of a pair when it passes.
simulate() (
  echo "Simulating $2 …"
  "$1"
  types pass
)

git init --quiet --bare "$room"
simulate ping_pong "Ann and Bob, who play ping-pong on bowling"
simulate left_on_red "Cy and Di, who are left on red"
simulate on_tennis "Ed and Flo, who do tennis"

echo
"$kata" room "$room"
printf '\nThe retrospective of simulated-ann-bob:\n'
(drives Bob && "$kata" retro --out "$demo/retro.html")

opener=xdg-open
[[ $OSTYPE != darwin* ]] || opener=open
printf '\nTo see the room as a page:  %q room %q --serve\n' "$kata" "$room"
printf 'To see the retrospective:   %s %q\n' "$opener" "$demo/retro.html"
echo "The simulated pairs have stopped, so in five minutes the room will call them stale."
