# shellcheck shell=bash
# Prints what ./script offers for the command line in ./line.
# shellcheck source=/dev/null
source ./script
read -ra COMP_WORDS <<<"$(<line)"
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_sharklab sharklab "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
printf '%s\n' "${COMPREPLY[@]}"
