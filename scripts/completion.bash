# Completes kata, bowling and tennis from their own --help, so it never falls behind them.
_complete_from_help() {
  local program=$1 typed=$2 command=${COMP_WORDS[1]} choices=""
  if [[ $typed == -* ]]; then
    choices=$("$program" "$command" --help 2>/dev/null | grep -o -- '--[a-z-]*' | sort -u)
  elif ((COMP_CWORD == 1)); then
    choices=$("$program" --help | sed -n '/^Examples/q; s/^  \([a-z][a-z-]*\)  .*/\1/p')
  elif ((COMP_CWORD == 2)) && [[ $command == start || $command == verify ]]; then
    choices=$("$program" list --json 2>/dev/null | cut -d '"' -f 4)
  fi
  local choice
  COMPREPLY=()
  while read -r choice; do
    if [[ -n $choice && $choice == "$typed"* ]]; then COMPREPLY+=("$choice"); fi
  done <<<"$choices"
}
complete -o default -F _complete_from_help kata bowling tennis
