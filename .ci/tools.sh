# shellcheck shell=bash
# Source this to get the programs that npm does not provide. They are installed once, from
# conda-forge, into the user's cache. Afterwards they lead PATH, with Node 24 as `node`, and
# $NODE_20_BIN is the directory of the oldest Node that the command line supports.

# Prints the directory where the given packages are installed. CONDA_SUBDIR chooses a platform.
conda_prefix() {
  local prefix installer key="${CONDA_SUBDIR:+$CONDA_SUBDIR }$*"
  prefix="${XDG_CACHE_HOME:-$HOME/.cache}/ci-guard/$(echo "$key" | cksum | cut -d ' ' -f 1)"
  if [ ! -e "$prefix/installed" ]; then
    installer=$(command -v micromamba || command -v conda) || {
      echo "Install micromamba or conda first; they are needed to get: $*" >&2
      return 1
    }
    rm -rf "$prefix"
    "$installer" create --yes --quiet --prefix "$prefix" \
      --override-channels --channel conda-forge "$@" >&2 || return
    touch "$prefix/installed"
  fi
  echo "$prefix"
}

# Takes PROGRAM=PACKAGE pairs, and installs the Debian package of each program that is missing.
apt_install() {
  local pair missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for pair in "$@"; do
    command -v "${pair%=*}" > /dev/null || missing+=("${pair#*=}")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if ! command -v apt-get > /dev/null; then
    echo "Install these first (the names are Debian's): ${missing[*]}" >&2
    return 1
  fi
  echo "Installing ${missing[*]}" >&2
  [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" apt-get install -qq --no-install-recommends "${missing[@]}" > /dev/null
}

NODE_20_BIN=$(conda_prefix nodejs=20)/bin || return
tools=$(conda_prefix nodejs=24 act=0.2.87 minio-server actionlint=1.7.12 shellcheck zizmor=1.23) || return
export NODE_20_BIN PATH="$tools/bin:$PATH:/usr/sbin"
export POWERSHELL_TELEMETRY_OPTOUT=1 POWERSHELL_UPDATECHECK=Off
if ! command -v pwsh > /dev/null; then
  tools=$(conda_prefix powershell=7) || return
  PATH="$PATH:$tools/bin"
fi
