#!/usr/bin/env bash
# usage: play.sh PROGRAMS EXERCISE FOLDER
# Plays a pair's afternoon in FOLDER, through every command and every event of a journal, on the exercise that
# lies in a release's folder. Prints "$ EXIT-CODE COMMAND" for each command, and then its JSON.
set -euo pipefail
programs=$1
export KATA_PATH=$2
cd "$3"
played=$(pwd -P)
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 GIT_AUTHOR_EMAIL=a@example.org GIT_COMMITTER_EMAIL=a@example.org

drives() {
  export GIT_AUTHOR_NAME=$1 GIT_COMMITTER_NAME=$1
  mkdir -p "$played/$1"
  cd "$played/$1"
}

prints() {
  local name=$1 code=$2 json=$3
  printf '$ %s %s\n%s\n' "$code" "$name" "${json//"$played"/PLAYED}"
}

types() {
  local json code=0
  json=$("$programs/$1" "${@:2}" --json 2>/dev/null </dev/null) || code=$?
  prints "$1 $2" "$code" "$json"
}

# For a command that runs until it is stopped.
glances_at() {
  local json code=0
  mkfifo "$played/pipe"
  "$programs/kata" "$@" --json >"$played/pipe" 2>/dev/null </dev/null &
  exec 3<"$played/pipe"
  read -r json <&3
  kill $!
  wait $! || code=$?
  rm "$played/pipe"
  prints "kata $1" "$code" "$json"
}

rule_is() { printf '#include "leap_year.hpp"\nbool is_leap(int year) { %s }\n' "$1" >src/leap_year.cpp; }
tests() { printf '#include <gtest/gtest.h>\n#include "leap_year.hpp"\nTEST(Own, Year) { %s }\n' "$1" >tests/own_test.cpp; }

git init --quiet --bare room.git
types kata doctor
types kata list
types kata new "$played/another"
types kata verify leap
for name in Bob Ann; do
  drives $name
  types kata start leap . --pair ab-cd --remote "$played/room.git"
done

types kata test
types kata bugs
types kata hint
tests 'EXPECT_TRUE(is_leap(2024));'
types kata test
types kata pass

drives Bob
types kata take
rule_is 'return year == 2024 || year < 0;'
types kata test --tcr
types kata mutate
rule_is 'return false;'
types kata test --tcr
rule_is 'return half a thought;'
types kata test
types kata step
echo '// never tested' >src/idea.hpp
types kata undo
types kata catch-up 1
types kata step
types kata coverage
types kata complexity
types kata bugs
types kata pass

drives Ann
echo '// a clash' >src/leap_year.cpp
types kata take
types kata pass

drives Bob
types kata take
types kata log
types kata log "$("$programs/kata" log --json | sed -n 's/^{"run":\([0-9]*\),.*"verdict":"red".*/\1/p' | head -n 1)"
types kata undo 99
types kata retro --out "$played/retro.html"
glances_at watch --turn 4m
types kata room "$played/room.git"
glances_at room "$played/room.git" --serve --port 0

git init --quiet "$played/branches"
cd "$played/branches"
types kata branches
types bowling score 'X 7/'
types bowling score '5 6'
types tennis call 1121
types tennis score 'SSRAS;RRDR;SA'
