#!/usr/bin/env bash
# Clones the last commit, follows the README there, packages it, deletes the clone, and uses what is left.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/../../.." && pwd -P)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
chmod 755 "$scratch"
cd "$scratch"
cp -r "$checkout/workshop/tests/install" tests
unset BUILD KATA PAIR REMOTE PREFIX MAKEFLAGS
export XDG_CACHE_HOME=$scratch/cache

check() {
  local what=$1
  shift
  if "$@" >log 2>&1 </dev/null; then
    echo "ok      $what"
  else
    cat log
    echo "FAILED  $what"
    exit 1
  fi
}

# All but the whole of `make test`, and the lines that need a project of one's own. CI runs those.
follow_the_readme() {
  # shellcheck disable=SC2016 # These backticks are Markdown's.
  sed -n '/^```sh$/,/^```$/p' "$checkout/README.md" | grep -v -e '^```' -e '^kata start' -e '^make test *\(#.*\)\?$' >readme.sh
  grep -q '^make start' readme.sh && URL="file://$checkout" bash -ex readme.sh
}

# A package's files keep the date when it was made.
build_across_a_system_update() {
  local build=(env BUILD="$scratch/updated" CXXFLAGS="-include $scratch/system.h" kata/scripts/build.sh)
  echo "// Version 1" >system.h && "${build[@]}" standard_headers &&
    echo "// Version 1.1" >system.h && touch -t 202001010000 system.h && "${build[@]}" coach_text
}

build_a_user_of_the_scorers() {
  rm -rf user
  cmake -S tests/user -B user "$@" && cmake --build user && [[ $(user/user) == "300 Fifteen-Love 0-0" ]]
}

play_as_someone_else() {
  local home as_user=()
  home=$(mktemp -d "$scratch/home.XXXXXX")
  if ((EUID == 0)); then
    chown 65534 "$home"
    as_user=(setpriv --reuid=65534 --regid=65534 --clear-groups)
  fi
  "${as_user[@]}" env -i -C "$home" HOME="$home" PATH="$1/bin:/usr/local/bin:/usr/bin:/bin" bash "$scratch/tests/play.sh" "$1"
}

depends_on_what_it_needs() {
  local package
  for package in git clang libgmock-dev libuv1 libclang1; do dpkg-deb --field ./*.deb Depends | grep "$package" || return; done
  apt-get install --simulate --no-install-recommends ./*.deb
}

check "the README's commands work in a clone of a git URL" follow_the_readme
check "the build outlives an update of the system's headers" build_across_a_system_update
check "make install works" make -C kata install PREFIX="$scratch/installed"
check "make package works" make -C kata package
check "FetchContent gives the scorers" build_a_user_of_the_scorers -DKATA_URL="file://$checkout" \
  -DKATA_COMMIT="$(git -C kata rev-parse HEAD)"

mv kata/build/package/*.{deb,tar.gz} .
rm -rf kata
mkdir "moved here"
tar --extract --file ./*.tar.gz --directory "moved here" --strip-components=1
dpkg-deb --extract ./*.deb deb

check "find_package gives the scorers" build_a_user_of_the_scorers -DCMAKE_PREFIX_PATH="$scratch/moved here"
check "the installation works with the checkout deleted" play_as_someone_else "$scratch/installed"
check "the tarball works where it was moved" play_as_someone_else "$scratch/moved here"
check "the .deb's files work" play_as_someone_else "$scratch/deb/usr"
check "the .deb depends on what it needs" depends_on_what_it_needs
