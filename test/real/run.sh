#!/usr/bin/env bash
# Runs the tests that use real parts: act, MinIO, Azurite, a proxy and npm. Arguments go to jest.
# Some of those parts look for the internet by default, so they get a network with only loopback.
set -euo pipefail
cd "$(dirname "$0")/../.."

if [ -z "${CI_GUARD_ISOLATED:-}" ]; then
  source .ci/tools.sh
  if ! [ test/real/node_modules/.package-lock.json -nt test/real/package-lock.json ]; then
    npm ci --prefix test/real --ignore-scripts --no-audit --no-fund --loglevel=error
  fi
  apt_install ip=iproute2 openssl=openssl mkfs.xfs=xfsprogs \
    cmake=cmake ninja=ninja-build make=make cc=build-essential \
    unzip=unzip bsdtar=libarchive-tools zstd=zstd python3=python3 javac=default-jdk-headless

  namespaces=(--net --mount)
  [ "$(id -u)" = 0 ] || namespaces+=(--map-root-user)
  CI_GUARD_ISOLATED=1 exec unshare "${namespaces[@]}" bash test/real/run.sh "$@"
fi

ip link set lo up
mount --bind test/real/hosts /etc/hosts
exec npm test -- --config test/real/jest.config.js "$@"
