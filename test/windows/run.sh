#!/usr/bin/env bash
# Runs these tests on Windows Node under Wine, in a network with only loopback and a new Wine
# prefix. Any arguments go to `node --test`, in place of the list of test files.
set -euo pipefail
cd "$(dirname "$0")/../.."

if [ -z "${CI_GUARD_ISOLATED:-}" ]; then
  source .ci/tools.sh
  apt_install ip=iproute2 wine=wine wineserver=wine64
  WINDOWS_NODE=$(CONDA_SUBDIR=win-64 conda_prefix nodejs=22)
  WINDOWS_NODE_20=$(CONDA_SUBDIR=win-64 conda_prefix nodejs=20)
  WINDOWS_TOOLS=$(CONDA_SUBDIR=win-64 conda_prefix libarchive zstd)/Library/bin
  export WINDOWS_NODE WINDOWS_NODE_20 WINDOWS_TOOLS

  # With a process namespace, nothing that Wine started outlives this script.
  namespaces=(--net --pid --mount-proc --kill-child)
  [ "$(id -u)" = 0 ] || namespaces+=(--map-root-user)
  work=$(mktemp -d)
  trap 'rm -rf --one-file-system "$work"' EXIT
  # A heap at a random address can lie where Wine must map a page, and then a process fails to start.
  CI_GUARD_ISOLATED=$work unshare "${namespaces[@]}" \
    setarch --addr-no-randomize bash test/windows/run.sh "$@"
  exit
fi

work=$CI_GUARD_ISOLATED
ip link set lo up
export TMPDIR=$work WINEPREFIX=$work/prefix WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe=d'
unset DISPLAY WAYLAND_DISPLAY
mkdir "$WINEPREFIX"
if ! { wineserver --persistent && wineboot --init && winecfg -v win10; } > "$work/log" 2>&1; then
  cat "$work/log" >&2
  echo 'Wine cannot be used, so nothing was tested.' >&2
  exit 1
fi
for drive in d e; do
  mkdir "$work/$drive"
  ln -s "$work/$drive" "$WINEPREFIX/dosdevices/$drive:"
done
# Windows ships this same program as tar.exe.
cp "$WINDOWS_TOOLS/bsdtar.exe" "$WINEPREFIX/drive_c/windows/system32/tar.exe"

WINEPATH="Z:$WINDOWS_NODE;Z:$WINDOWS_TOOLS"
export WINEPATH=${WINEPATH//\//\\}
[ $# -gt 0 ] || set -- test/windows/*.test.js

# Windows Node cannot write to a Unix pipe, so its output comes by way of a file.
log=$work/log
: > "$log"
wine "$WINDOWS_NODE/node.exe" --test --test-reporter=spec --test-concurrency=2 \
  --test-timeout=600000 --import ./test/windows/setup.js "$@" < /dev/null >> "$log" 2>&1 &
tail --follow --lines=+1 --pid=$! "$log"
status=0
wait $! || status=$?

# An exit code of 0 proves nothing under Wine, where some programs are stubs.
count() { awk -v name="^($1)$" '$1 == "ℹ" && $2 ~ name { sum += $3 } END { print sum + 0 }' "$log"; }
passed=$(count pass) failed=$(count 'fail|cancelled|skipped')
echo "Under Wine: $passed passed, $failed failed, in $SECONDS s."
[ "$status" = 0 ] && [ "$passed" -gt 0 ] && [ "$failed" = 0 ]
