#!/usr/bin/env bash
# usage: [HOME_FOLDER=folder] other-systems.sh PART    One of release-check.sh's parts, in a clone of the last commit.
# What is fetched from conda-forge stays in HOME_FOLDER, if one is named, for the next part.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
home=${HOME_FOLDER:-$scratch/home}
environment=$home/.local/share/kata/env
clone=$scratch/kata
mkdir -p "$home"

# as_a_learner [NAME=value]... COMMAND: in the clone, in a new terminal with nothing activated, and never as root.
as_a_learner() {
  local as_user=(env)
  if ((EUID == 0)); then
    chown -R 65534 "$scratch"
    chown 65534 "$home"
    as_user=(setpriv --reuid=65534 --regid=65534 --clear-groups env)
  fi
  (cd "$clone" && "${as_user[@]}" -u BUILD -u MAKEFLAGS -u XDG_CACHE_HOME -u XDG_DATA_HOME -u MAMBA_ROOT_PREFIX HOME="$home" "$@" </dev/null)
}

from_conda_forge() {
  [[ -d $home/$1 ]] || as_a_learner micromamba create --yes --quiet --prefix "$home/$1" --channel conda-forge "${@:2}"
}

try_the_readme() {
  as_a_learner "$@" make start | tee "$scratch/started"
  grep -q GREEN "$scratch/started"
  as_a_learner "$@" make -C dojo/bowling test coverage
}

# A wrapper, so that the coach's own runs use libc++ too. The libraries that are not headers alone are built for it.
use_libcxx() {
  from_conda_forge libcxx libcxx-devel
  mkdir -p "$home/bin"
  cat >"$home/bin/clang-libc++" <<SCRIPT
#!/bin/sh
exec "$environment/bin/clang++" --no-default-config -Qunused-arguments -stdlib=libc++ -nostdinc++ \\
  -isystem "$home/libcxx/include/c++/v1" -idirafter "$environment/include" --sysroot "$environment"/*-conda-linux-gnu/sysroot \\
  "\$@" -L"$home/libcxx/lib" -L"$environment/lib" -Wl,-rpath,"$home/libcxx/lib:$environment/lib"
SCRIPT
  chmod +x "$home/bin/clang-libc++"
  as_a_learner "$environment/bin/cmake" -S /usr/src/googletest -B "$scratch/gtest" -DCMAKE_CXX_COMPILER="$home/bin/clang-libc++" \
    -DCMAKE_INSTALL_PREFIX="$home/gtest" -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_POSITION_INDEPENDENT_CODE=ON -DCMAKE_CXX_STANDARD=20 >/dev/null
  as_a_learner make -s -j2 -C "$scratch/gtest" install >/dev/null
}

compile_for_macos() {
  from_conda_forge zig zig
  # Debian's libuv has the headers of every system, and conda-forge's only those of Linux.
  mkdir "$scratch/libuv"
  cp -r /usr/include/uv /usr/include/uv.h "$scratch/libuv"
  as_a_learner scripts/setup.sh --conda
  local folders folder
  # The tests' driver is left out: zig lacks <util.h>, for its pseudo-terminal.
  folders=$(as_a_learner git ls-files '*.cpp' | grep -v -e /steps/ -e /refactoring/ -e /hidden/ -e "/releases/[0-9]" -e /starter/ -e /katas/ -e /install/ |
    grep -v /tests/driver/ | sed 's|/[^/]*$||' | sort -u)
  for folder in $folders; do
    echo "$folder"
    (cd "$clone" && printf '#include "%s"\n' "$folder"/*.cpp >unit.cpp)
    as_a_learner "$home/zig/bin/zig" c++ -target aarch64-macos -std=c++20 -O0 -g0 -fno-sanitize=undefined -Wall -Wextra -Werror \
      -Wno-nullability-completeness -isystem "$scratch/libuv" -isystem "$environment/include" \
      -DKATA_{BUILT_IN,CHECKOUT,VERSION,TOOLS,PROGRAMS,GTEST_HEADERS,GTEST_LIBRARIES}='""' -DKATA_HAS_HTTPLIB -DBOWLING_API_WEB='""' \
      -Iworkshop{,/coach,/tests} -Ibowling/{solution/src,cli,api/given,api/solution/src} \
      -Itennis/{solution/src,cli,match/solution/src,scoreboard/solution/src} -c unit.cpp -o unit.o
  done
}

# All of a Mac that Linux can have: Homebrew's GoogleTest, BSD's awk, no g++, and linkers that know no GNU option.
be_like_a_mac() {
  from_conda_forge gtest-1.18 gtest=1.18.0
  command -v original-awk >/dev/null || { echo "This part needs Debian's original-awk and lld." >&2 && exit 2; }
  mkdir -p "$home/mac"
  ln -sf "$(command -v original-awk)" "$home/mac/awk"
  ln -sf "$(dirname "$(realpath "$(command -v ld.lld)")")/ld64.lld" "$home/mac/ld64.lld"
  cat >"$home/mac/apple-clang" <<SCRIPT
#!/bin/sh
case "\$*" in
  *-fuse-ld=lld*) exec clang++ "\$@" --ld-path="$home/mac/ld64.lld" ;;
  *-fuse-ld=* | *--whole-archive* | *--no-as-needed* | *--build-id*) echo "ld: unknown option" >&2 && exit 1 ;;
esac
# That GoogleTest needs the standard library that came with it.
exec clang++ -Qunused-arguments "\$@" -L"$home/gtest-1.18/lib" -Wl,-rpath,"$home/gtest-1.18/lib"
SCRIPT
  chmod +x "$home/mac/apple-clang"
  local on_a_mac=(PATH="$home/mac:$PATH" XDG_DATA_HOME="$scratch" CXX=apple-clang KATA_CXX=apple-clang GTest_ROOT="$home/gtest-1.18")
  try_the_readme "${on_a_mac[@]}"
  as_a_learner "${on_a_mac[@]}" build/bin/kata doctor
  as_a_learner "${on_a_mac[@]}" build/bin/kata verify fizzbuzz
}

clone_options=(--quiet --no-local)
[[ $1 != crlf ]] || clone_options+=(--config core.autocrlf=true)
git clone "${clone_options[@]}" "$checkout" "$clone"

case $1 in
  workflow)
    from_conda_forge actionlint actionlint
    as_a_learner "$home/actionlint/bin/actionlint" .github/workflows/ci.yml
    ;;
  crlf)
    printf '[core]\nautocrlf = true\n' >"$scratch/gitconfig"
    try_the_readme GIT_CONFIG_GLOBAL="$scratch/gitconfig" XDG_DATA_HOME="$scratch"
    ;;
  bare)
    as_a_learner XDG_DATA_HOME="$scratch" CMAKE_OPTIONS="-DCMAKE_DISABLE_FIND_PACKAGE_httplib=ON -DCMAKE_DISABLE_FIND_PACKAGE_libclang=ON" make all start
    as_a_learner build/bin/bowling score X
    as_a_learner sh -c 'build/bin/bowling serve 2>&1 | grep cpp-httplib && cd dojo/bowling && ./kata mutate 2>&1 | grep libclang'
    ;;
  conda-gcc)
    as_a_learner scripts/setup.sh --conda
    try_the_readme CI=true CXX=g++ KATA_CXX=g++
    as_a_learner CI=true KATA_CXX=g++ make test KATA="${MODULES:-all}"
    ;;
  conda-libc++)
    as_a_learner scripts/setup.sh --conda
    use_libcxx
    with_libcxx=(CXX="$home/bin/clang-libc++" KATA_CXX="$home/bin/clang-libc++" GTest_ROOT="$home/gtest"
      CMAKE_OPTIONS=-DCMAKE_DISABLE_FIND_PACKAGE_rapidcheck=ON CXXFLAGS="-Werror -DFMT_HEADER_ONLY")
    try_the_readme "${with_libcxx[@]}"
    as_a_learner "${with_libcxx[@]}" make test KATA="${MODULES:-all}"
    ;;
  macos-headers) compile_for_macos ;;
  like-a-mac) be_like_a_mac ;;
esac
