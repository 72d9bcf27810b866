# Script: writes OUTPUT, a C++ file in which FUNCTION returns the bytes of INPUT.

file(READ "${INPUT}" hex HEX)
string(LENGTH "${hex}" digits)
math(EXPR size "${digits} / 2")
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
file(WRITE "${OUTPUT}" "#include \"embedded/${FUNCTION}.hpp\"
std::string_view sharklab::embedded::${FUNCTION}() { return {\"${escaped}\", ${size}}; }
")
