# Prints what ./script offers for the command line in ./line. fish completes only commands that exist.
function sharklab
end
source ./script
complete -C (cat line)
