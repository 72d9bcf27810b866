#!/usr/bin/env bash
# Formatting, linters and type checkers, on all code. Any finding fails.
set -euo pipefail
cd "$(dirname "$0")/.."

tracked() { git ls-files -z --cached --others --exclude-standard -- "$@"; }
tidy=(xargs -0 -r -n 1 -P "$(nproc)" clang-tidy-16 --quiet --extra-arg=-fno-caret-diagnostics)

tracked '*.cpp' '*.hpp' '*.c' '*.h' | xargs -0 clang-format-16 --dry-run --Werror
tracked run .ci/run '*.sh' '*.bash' | xargs -0 shellcheck --external-sources
# Under WSL, git is often set to write CRLF, with which ./run would not start.
if git -c core.autocrlf=true cat-file --filters HEAD:run | grep $'\r' >/dev/null; then
  echo ".gitattributes must keep LF line ends" >&2
  exit 1
fi
tracked '*.py' | xargs -0 flake8
# One at a time, since the examples share names.
tracked '*.py' ':!tests' | xargs -0 -n 1 mypy --strict --no-error-summary

classes=$(mktemp -d)
trap 'rm -rf "$classes"' EXIT
javac -Xlint:all -Werror --release 8 -Xlint:-options,-path -cp /usr/share/java/asm.jar -d "$classes" \
  runner/warm/helpers/*.java runner/trace/helpers/*.java runner/call/helpers/*.java
# With --release 8, javac hides its own API.
javac -Xlint:all -Werror -source 8 -target 8 -Xlint:-options -d "$classes" runner/parse/helpers/*.java
tracked 'runner/*.js' | xargs -0 -n 1 node --check
tracked 'examples/*.java' | xargs -0 -n 1 javac -Xlint:all -Werror -d "$classes"

cmake --preset lint --log-level=WARNING
# A unity build, one unit per target: the library headers, which take most of the time, are read once for each.
database=build-lint/UnifiedSource
jq --join-output '[.[].file | select(contains("/generated/") | not)] | unique[] + "\u0000"' \
  "$database/compile_commands.json" | "${tidy[@]}" --config-file=.clang-tidy -p "$database"
# The driver of functions in C++, which users' compilers build.
clang-tidy-16 --quiet runner/call/helpers/sharklab_{operations,nodes}.hpp -- -std=gnu++14 -Wall -Wextra
# Programs that stand alone, as users write them.
tracked 'examples/*.cpp' 'tests/programs/*.cpp' |
  xargs -0 -r -P "$(nproc)" -I{} clang-tidy-16 --quiet {} -- -std=gnu++17 -Wall -Wextra -fno-caret-diagnostics
