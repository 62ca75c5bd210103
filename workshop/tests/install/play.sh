#!/usr/bin/env bash
# usage: play.sh PREFIX    In an empty home folder, with PREFIX/bin on the PATH.
set -euxo pipefail

[[ $(bowling score XXXXXXXXXXXX --json) == '{"total":300,'* ]]
[[ $(tennis call 1) == Fifteen-Love ]]
[[ $(kata list) == *tennis/refactoring/* ]]

kata start bowling
cd bowling
[[ $({ sleep 1 && until kata log --json | grep green >/dev/null; do sleep 1; done && echo q; } | timeout 120 kata watch) == *GREEN* ]]
./kata catch-up 2
[[ $(./kata step --json) == '{"done":2,'* ]]
./kata bugs
./kata complexity
./kata retro
grep -q Retrospective retro.html

git init ../branches
cd ../branches
kata branches
git show solution/tennis:src/tennis_game.cpp | grep Deuce

# shellcheck source=/dev/null
source "$1/share/bash-completion/completions/kata"
complete -p kata
