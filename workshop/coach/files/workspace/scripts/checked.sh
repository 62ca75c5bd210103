#!/usr/bin/env bash
# usage: checked.sh PROGRAM [ARGUMENT...]    Runs a program that was built with the checks on.
unset ASAN_OPTIONS UBSAN_OPTIONS DEBUGINFOD_URLS
# AddressSanitizer from before clang 18 crashes at random on kernels that shuffle addresses widely.
if setarch "$(uname -m)" -R true 2>/dev/null; then exec setarch "$(uname -m)" -R "$@"; fi
exec "$@"
