# Finds or installs what the build, the tests and the linters need. Sourced by the scripts above.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=${REDSCALE_BUILD:-$root/build}
deps=${REDSCALE_DEPS:-$build/deps}
llvm=${REDSCALE_LLVM:-/usr/lib/llvm-22}

fail() {
  printf 'redscale: %s\n' "$@" >&2
  exit 1
}

# need_debian PACKAGE...
need_debian() {
  if ! command -v dpkg-query >/dev/null; then
    [ -n "${REDSCALE_LLVM:-}" ] && return
    fail "this is not Debian, so nothing can be installed for you. Install the equivalents of:" \
      "  $*" "then set REDSCALE_LLVM to LLVM 22's prefix and run this again."
  fi
  local package lacking=() as_root=()
  for package; do
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
      lacking+=("$package")
  done
  [ ${#lacking[@]} = 0 ] && return
  local advice=("could not install Debian packages. As root, run:"
    "  apt-get update && apt-get install ${lacking[*]}")
  if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || fail "${advice[@]}"
    as_root=(sudo)
  fi
  echo "Installing from Debian: ${lacking[*]}"
  "${as_root[@]}" apt-get update -qq || fail "${advice[@]}"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${lacking[@]}" >/dev/null ||
    fail "${advice[@]}"
}

# need_conda DIRECTORY [--no-deps] SPEC...: makes $deps/DIRECTORY hold these conda-forge packages.
need_conda() {
  local prefix=$deps/$1 client
  shift
  [ "$(cat "$prefix/.redscale-specs" 2>/dev/null)" = "$*" ] && return
  client=$(command -v micromamba || command -v mamba || command -v conda) ||
    fail "these conda-forge packages are needed: $*" \
      "Put micromamba, mamba or conda on PATH and run this again. micromamba is a single" \
      "program that needs no root: https://github.com/mamba-org/micromamba-releases"
  echo "Installing from conda-forge: $*"
  rm -rf "$prefix"
  mkdir -p "$deps"
  MAMBA_ROOT_PREFIX=${MAMBA_ROOT_PREFIX:-$deps/cache} \
    "$client" create -y -q -p "$prefix" --override-channels -c conda-forge "$@" >/dev/null ||
    fail "$client could not install: $*" "Check the network and the free space in $deps."
  echo "$*" >"$prefix/.redscale-specs"
}

is_rocm() {
  { [ -e "$1/lib/libamdhip64.so.6" ] || [ -e "$1/lib/libamdhip64.so.7" ]; } &&
    [ -e "$1/include/hsa/hsa.h" ] &&
    { [ -e "$1/amdgcn/bitcode/ocml.bc" ] || [ -e "$1/lib/amdgcn/bitcode/ocml.bc" ]; }
}

# Sets $rocm to a prefix with HIP 6 or 7, the HSA headers and the device libraries.
need_rocm() {
  if [ -n "${ROCM_PATH:-}" ]; then
    is_rocm "$ROCM_PATH" ||
      fail "ROCM_PATH=$ROCM_PATH lacks lib/libamdhip64.so.6 or .7, include/hsa or amdgcn/bitcode." \
        "Point it at a ROCm 6.3 to 7.x, or unset it to use conda-forge's."
    rocm=$ROCM_PATH
  elif is_rocm /opt/rocm; then
    rocm=/opt/rocm
  else
    need_conda rocm hip-runtime-amd=6.3.3 rocm-device-libs=6.4.3
    rocm=$deps/rocm
  fi
}
