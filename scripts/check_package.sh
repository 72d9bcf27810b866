#!/usr/bin/env bash
# check_package.sh BUILD: the installed program, and the one in the .deb, must work away from the checkout.
set -euo pipefail
build=$(readlink -f "$1")
example=$(dirname "$(readlink -f "$0")")/../examples/rain_dance/wrong.cpp
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$example" "$work"
cd "$work"

cmake --install "$build" --prefix installed >/dev/null
cpack --config "$build/CPackConfig.cmake" -B package >/dev/null
dpkg-deb --extract package/*.deb unpacked

# The installed manual may link only to what is installed with it.
while IFS=: read -r page link; do
  if [[ ! -e $(dirname "$page")/$link ]]; then
    echo "$page links to $link, which is not installed" >&2
    exit 1
  fi
done < <(grep --recursive --include='*.md' --only-matching --perl-regexp '\]\(\K(?!https?:)[^)# ]+(?=[)#])' unpacked)

for file in man/man1/sharklab.1 man/ko/man1/sharklab.1 bash-completion/completions/sharklab \
  zsh/vendor-completions/_sharklab fish/vendor_completions.d/sharklab.fish; do
  grep --quiet stress "unpacked/usr/share/$file"
done

for program in installed/bin/sharklab unpacked/usr/bin/sharklab; do
  status=0
  XDG_CACHE_HOME=$work/cache "$program" stress 21610 wrong.cpp --seed 1 --lang ko >report || status=$?
  if ((status != 1)) || ! grep -q 틀렸습니다 report; then
    echo "$program did not find the example's fault (exit status $status)" >&2
    exit 1
  fi
  echo "$program works"
done
