# shellcheck shell=bash
# Sourced by ./run and .ci/run. An entry is a Debian package, or PACKAGE:COMMAND where any copy of the command
# on PATH will do.

# Needed even with conda-forge, which lacks the last four, and has libclang's headers only with all of LLVM.
# g++ also builds users' programs.
BASE_PACKAGES=(g++:g++ libclang-dev tao-pegtl-dev libkainjow-mustache-dev libjs-chart.js libasm-java)
# What environment.yml replaces.
LIBRARY_PACKAGES=(
  cmake:cmake ninja-build:ninja libfmt-dev librapidcheck-dev libhwy-dev libbenchmark-dev libcli11-dev
  nlohmann-json3-dev libutf8proc-dev libpugixml-dev libboost-math-dev libyaml-cpp-dev libtomlplusplus-dev
  libdw-dev libpopt-dev libgumbo-dev gettext:msgfmt
)
# shellcheck disable=SC2034
BUILD_PACKAGES=("${BASE_PACKAGES[@]}" "${LIBRARY_PACKAGES[@]}")
# shellcheck disable=SC2034
TEST_PACKAGES=(
  libgtest-dev libgmock-dev default-jdk-headless:javac python3 pypy3:pypy3 nodejs:node rustc:rustc procps:pgrep
  python3-polib groff-base:groff zsh:zsh fish:fish git:git
)
# Ubuntu has Chromium only as a snap, so the tests of the pages are left out there.
# shellcheck disable=SC2034
BROWSER_PACKAGES=(chromium chromium-driver python3-selenium fonts-dejavu-core)

# Without apt this does nothing, and CMake names the libraries that it cannot find.
install_missing() {
  command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
  local entry installed missing=() as_root=()
  installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' "${@%%:*}" 2>/dev/null || true)
  for entry in "$@"; do
    if [[ $'\n'$installed$'\n' != *$'\n'"installed ${entry%%:*}"$'\n'* ]] &&
      ! { [[ $entry == *:* ]] && command -v "${entry#*:}" >/dev/null; }; then
      missing+=("${entry%%:*}")
    fi
  done
  ((${#missing[@]} > 0)) || return 0

  echo "sharklab needs these packages, and will now install them with apt: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
      return 2
    fi
    as_root=(sudo)
  fi
  # One unreachable source need not stop the packages that come from another.
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null || return 2
}
