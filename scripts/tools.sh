# shellcheck shell=bash
# Where the tools came from conda-forge, the workshop's set-up left them here, and nothing needs activating.
tools=${XDG_DATA_HOME:-$HOME/.local/share}/kata/env/bin
if [[ -d $tools ]]; then
  PATH=$tools:$PATH
  unset PREFIX # Its pkg-config would look there instead.
fi
