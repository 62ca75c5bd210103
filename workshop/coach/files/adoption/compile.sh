#!/bin/sh
# usage: compile.sh FOLDER COMPILER ARGUMENT... SOURCE
# CMake's launcher for an adopted project. If FOLDER/SOURCE is there, it names a precompiled header that holds the
# includes with which SOURCE begins.
folder=$1
shift
for source; do :; done
[ -f "$folder/$source" ] || exec "$@"
IFS= read -r header <"$folder/$source"

said=$("$@" -include "$header" 2>&1)
code=$?
# What may be the header's fault is decided without it.
case $code:$said in
  0:*) ;;
  *-Werror* | *precompiled* | *PCH* | *"$header"*) exec "$@" ;;
esac
[ -z "$said" ] || printf '%s\n' "$said" >&2
exit "$code"
