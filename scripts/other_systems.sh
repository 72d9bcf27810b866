#!/usr/bin/env bash
# other_systems.sh [toolchains|conda|debian13|aarch64]...: tries sharklab away from the system at hand; with no
# argument, in all four ways. It needs Debian, root and micromamba, and keeps its work in build-systems/.
set -euo pipefail
root=$(readlink -f "$(dirname "$0")/..")
work=$root/build-systems
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

# copy_project FOLDER: the files as they are now, with their times, so that a second run builds little.
copy_project() {
  mkdir -p "$1"
  git -C "$root" ls-files -z --cached --others --exclude-standard |
    tar -C "$root" --null --files-from=- --create | tar -C "$1" --extract
}

# main_job COMMAND...: the cross-check passes, and the example's mistake is named.
main_job() {
  "$@" stress --seed 1
  { "$@" stress 21610 examples/rain_dance/wrong.cpp --seed 1 || (($? == 1)); } | grep 'Diagnosis: stops-without-clouds'
}

# bootstrap SUITE FOLDER OPTION...
bootstrap() {
  install_missing debootstrap
  [[ -f $2/.complete ]] || debootstrap --variant=minbase "${@:3}" "$1" "$2" >/dev/null
  touch "$2/.complete"
}

try_toolchains() {
  "$root/run" --version
  "$root/scripts/other_toolchains.sh" "$root/build/sharklab"
}

try_conda() {
  copy_project "$work/conda"
  cd "$work/conda"
  SHARKLAB_CONDA=1 main_job ./run
}

# From a bare system, so that ./run has to install everything.
try_debian13() {
  local system=$work/debian13
  bootstrap trixie "$system"
  copy_project "$system/sharklab"
  # The mounts end with the namespace.
  # shellcheck disable=SC2016
  main_job unshare --mount sh -c \
    'mount --rbind /proc "$0/proc" && mount --rbind /dev "$0/dev" && exec chroot "$0" env -C /sharklab ./run "$@"' "$system"
}

try_aarch64() {
  local system=$work/aarch64-root build=$work/aarch64 libraries package
  install_missing g++-aarch64-linux-gnu qemu-user
  libraries=$(printf '%s\n' "${LIBRARY_PACKAGES[@]}" | grep -v : | paste -s -d ,)
  # libclang is not among them: C and C++ are traced only on x86-64, so a cross-build has no parser for them.
  # Unpacked, not installed: nothing of it has to run.
  # shellcheck disable=SC1091
  bootstrap "$(source /etc/os-release && echo "$VERSION_CODENAME")" "$system" --arch=arm64 --foreign "--include=$libraries"
  for package in "$system"/var/cache/apt/archives/*.deb; do
    dpkg-deb --fsys-tarfile "$package" | tar -C "$system" --extract --keep-directory-symlink
  done
  cmake -S "$root" -B "$build" -G Ninja -DSHARKLAB_TESTS=OFF -DSHARKLAB_WERROR=ON --log-level=WARNING \
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_LIBRARY_ARCHITECTURE=aarch64-linux-gnu \
    -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ "-DCMAKE_SYSROOT=$system"
  cmake --build "$build" --parallel "$(nproc)"
  qemu-aarch64 -L "$system" "$build/sharklab-full" stress --seed 1 --duration 60 --out "$build/out"
}

(($# > 0)) || set -- toolchains conda debian13 aarch64
for way in "$@"; do
  declare -F "try_$way" >/dev/null || { echo "unknown way: $way" >&2 && exit 2; }
  echo "== $way"
  ("try_$way")
  echo "== $way works (at $SECONDS s)"
done
