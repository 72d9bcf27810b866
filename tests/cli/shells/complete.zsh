# Prints what ./script makes of the command line in ./line. zsh completes only on a terminal.
zmodload zsh/zpty
zpty typed zsh -f -i
zpty -w typed 'autoload -U compinit && compinit -D -u && source ./script'
zpty -w typed 'finish() { print -r -- $BUFFER >offered; exit }; zle -N finish; bindkey "^B" finish; print $((6 * 7))'
zpty -r typed shown '*42*'
zpty -w -n typed "$(<line)"$'\t\C-b'
zpty -r typed >/dev/null
cat offered
