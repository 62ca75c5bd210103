#!/usr/bin/env bash
# usage: [BUILD=folder] [GOOGLETEST=sources] windows.sh    After `make`.
# Builds the katas and the workspaces for Windows with MinGW, and runs their tests in wine. CMake and git are this
# system's own. GoogleTest's sources take the place of the download.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
kata=$(cd "${BUILD:-build}/bin" && pwd)/kata
compiler=x86_64-w64-mingw32-g++-posix

if ! command -v $compiler >/dev/null || ! command -v wine >/dev/null; then
  echo "This needs MinGW and wine: run sudo apt install g++-mingw-w64-x86-64-posix wine" >&2
  exit 2
fi

scratch=$(mktemp -d)
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$scratch"' EXIT
cd "$scratch"
# Wine stays up between tests, since it takes seconds to start.
mkdir wine
wineserver --persistent
wine wineboot >/dev/null 2>&1

# To GoogleTest on Windows, a path without a drive is relative, so its report would land elsewhere.
cat >in-wine <<'SCRIPT'
#!/usr/bin/env bash
[[ -z ${GTEST_OUTPUT:-} ]] || export GTEST_OUTPUT=${GTEST_OUTPUT/#xml:/xml:Z:}
exec wine "$@"
SCRIPT
chmod +x in-wine

cat >mingw.cmake <<TOOLCHAIN
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_CXX_COMPILER $compiler)
set(CMAKE_C_COMPILER ${compiler/g++/gcc})
set(CMAKE_CROSSCOMPILING_EMULATOR "$scratch/in-wine")
set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
foreach(kind PACKAGE LIBRARY INCLUDE)
  set(CMAKE_FIND_ROOT_PATH_MODE_\${kind} ONLY)
endforeach()
TOOLCHAIN
for_windows=(-G Ninja --toolchain "$scratch/mingw.cmake" -DFETCHCONTENT_SOURCE_DIR_GOOGLETEST="${GOOGLETEST:-/usr/src/googletest}")

printf '[user]\nname = Pair\nemail = pair@example.org\n' >gitconfig
export GIT_CONFIG_GLOBAL=$scratch/gitconfig

# says TEXT COMMAND...    The command must print the text.
says() {
  local output
  output=$("${@:2}" 2>&1) || true
  [[ $output == *"$1"* ]] || { printf '%s\nFAILED  %s did not say: %s\n' "$output" "${*:2}" "$1" >&2 && exit 1; }
}
green="100% tests passed"

test_a_kata() {
  # On Windows, MinGW's own DLLs are on the PATH.
  local -x WINEPATH
  WINEPATH="$(dirname "$($compiler -print-file-name=libstdc++-6.dll)");/usr/x86_64-w64-mingw32/lib"
  cmake -S "$checkout/$1" -B "$1" "${for_windows[@]}" && cmake --build "$1" && ctest --test-dir "$1" --no-tests=error
}

test_the_workspace() { cmake --preset debug "${for_windows[@]}" && cmake --build --preset debug && ctest --preset debug "$@"; }

push_with_plain_git() { git add --all && git commit --quiet --message "$1" && git push --quiet --set-upstream origin HEAD; }

for name in bowling tennis; do
  says "$green" test_a_kata $name
  echo "ok      $name: the starter and the solution"
done

git init --quiet branches
(cd branches && "$kata" branches >/dev/null)
git clone --quiet --bare branches room.git

# Bob has Windows: plain git, and an editor that ends lines with CRLF. Ann has the coach.
git clone --quiet --config core.autocrlf=true --config core.safecrlf=false --branch starter/tennis room.git "bob at work"
cd "bob at work"
git switch --quiet --create pair/ab-cd/tennis
printf '#include <gtest/gtest.h>\r\nint answer();\r\nTEST(HandOver, Works) { EXPECT_EQ(answer(), 42); }\r\n' >tests/own_test.cpp
printf 'int answer() { return 0; }\r\n' >src/own.cpp
says "HandOver.Works (Failed)" test_the_workspace
push_with_plain_git "Ask for the answer"

"$kata" start tennis ../ann --pair ab-cd --remote "$scratch/room.git" >/dev/null
ann() { (cd ../ann && "$kata" "$@" --json); }
says '"verdict":"red"' ann test
echo 'int answer() { return 42; }' >../ann/src/own.cpp
says '"pushed":true' ann pass

git pull --quiet
says "$green" test_the_workspace
printf 'TEST(HandOver, Quits) { std::exit(0); }\r\n' >>tests/own_test.cpp
says "no test ran to its end" test_the_workspace
push_with_plain_git "Quit early"
says '"test":"HandOver.Quits"' ann take
echo "ok      a hand-over between plain git and the coach, both ways"

for branch in $(git -C ../branches branch --format='%(refname:short)'); do
  git switch --quiet "$branch"
  if grep -q '^set(packages "[^"]' CMakeLists.txt; then
    echo "skipped $branch: it needs more than GoogleTest"
    continue
  fi
  says "$green" test_the_workspace --tests-regex '^all_tests$'
  echo "ok      $branch"
done
