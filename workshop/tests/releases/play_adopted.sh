#!/usr/bin/env bash
# usage: play_adopted.sh PROGRAMS FOLDER
# Plays in FOLDER an adopted CMake project inside its owner's repository, an adopted
# command outside any, and a round that carries the project.
set -euo pipefail
kata=$1/kata
cd "$2"
room=$(pwd -P)/room.git
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 GIT_TEMPLATE_DIR=
export GIT_AUTHOR_NAME=Ann GIT_COMMITTER_NAME=Ann GIT_AUTHOR_EMAIL=a@example.org GIT_COMMITTER_EMAIL=a@example.org

git init --quiet --bare room.git
git init --quiet --initial-branch=main work
mkdir work/shop menu

cd work/shop
printf '%s\n' 'cmake_minimum_required(VERSION 3.20)' 'project(Shop CXX)' 'enable_testing()' \
  'add_executable(shop_test shop_test.cpp)' 'add_test(NAME prices COMMAND shop_test)' >CMakeLists.txt
echo 'int main() { return 0; }' >shop_test.cpp
git add . && git commit --quiet --message "Our history"
"$kata" start --here --target shop_test --pair ab-cd --remote "$room"
"$kata" test
"$kata" pass
"$kata" round "$room" . --minutes 25 --say "No loops"
echo 'int main() { return 1; }' >shop_test.cpp
"$kata" test || true

# The command writes prices.json.
cd ../../menu
echo 'echo 3 >prices.json; grep -q soup menu.txt' >check.sh
echo soup >menu.txt
"$kata" start --here -- sh check.sh
"$kata" test
echo bread >menu.txt
"$kata" test || true
