# Checks on GitHub what no local test can. Start it by hand before a release.
#
# On attempt 1 the three "pool" jobs fail on purpose, for lack of disk. smoke-rerun.yml then asks
# for "Re-run failed jobs" (or press the button), and attempt 2 must be green. The summary of
# "Smoke, rerun" then says how GitHub treats reruns.
name: Smoke

on: workflow_dispatch

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  pick:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    outputs:
      plan: ${{ steps.pool.outputs.plan }}
      plans: ${{ steps.pool.outputs.plans }}
      attempt: ${{ github.run_attempt }}
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - id: pool
        uses: ./weighted-runner-select
        with:
          legs: 2
          pools: |
            ubuntu-24.04: 50
            ubuntu-24.04-arm: 50

  pool-direct:
    needs: pick
    runs-on: ${{ fromJSON(needs.pick.outputs.plan)[github.run_attempt] }}
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - run: .github/smoke/expect-pool.sh
        env:
          PLAN: ${{ needs.pick.outputs.plan }}
          PICKED_ON: ${{ needs.pick.outputs.attempt }}
      - name: Fail attempt 1 on purpose
        if: github.run_attempt == 1
        uses: ./
        with:
          min-free-disk: 1PiB

  pool-matrix:
    needs: pick
    strategy:
      fail-fast: false
      matrix:
        shard: [first, second]
    runs-on: ${{ fromJSON(needs.pick.outputs.plans)[strategy.job-index][github.run_attempt] }}
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - run: .github/smoke/expect-pool.sh
        env:
          PLAN: ${{ toJSON(fromJSON(needs.pick.outputs.plans)[strategy.job-index]) }}
          PICKED_ON: ${{ needs.pick.outputs.attempt }}
      - name: Fail attempt 1 on purpose
        if: github.run_attempt == 1
        uses: ./
        with:
          min-free-disk: 1PiB

  pool-called:
    needs: pick
    uses: ./.github/workflows/smoke-called.yml
    with:
      plan: ${{ needs.pick.outputs.plan }}
      picked-on: ${{ needs.pick.outputs.attempt }}

  platform:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: ./
        with:
          min-free-disk: 1GiB
          min-memory: 1GiB
      - uses: ./audit-workflows
      - name: Build a tree, on the second attempt
        id: build
        uses: ./safe-retry
        with:
          shell: bash
          delay: 0s
          command: |
            test -e tried || { touch tried; exit 1; }
            mkdir -p tree/empty
            echo same > tree/.shared
            echo "echo $RUNNER_OS" > "tree/$RUNNER_OS.sh"
            chmod +x tree/*.sh
            ln "tree/$RUNNER_OS.sh" "tree/$RUNNER_OS-hard.sh"
            MSYS=winsymlinks:nativestrict ln -s "$RUNNER_OS.sh" "tree/$RUNNER_OS-link"
      - uses: ./safe-upload
        with:
          name: part
          path: tree
          include-hidden-files: true
      - id: packed
        uses: ./safe-upload
        with:
          name: packed
          path: tree
          include-hidden-files: true
          pack: tar.zst
      - uses: ./safe-fetch
        with:
          name: ${{ steps.packed.outputs.name }}
          path: back
          unpack-tarballs: true
      - name: Compare the trees
        env:
          ATTEMPTS: ${{ steps.build.outputs.attempts }}
        run: |
          test "$ATTEMPTS" = 2
          diff -r tree back
          test -L "back/$RUNNER_OS-link"
          test "back/$RUNNER_OS.sh" -ef "back/$RUNNER_OS-hard.sh"
          test "$RUNNER_OS" = Windows || test -x "back/$RUNNER_OS.sh"

  # With no checkout, the composite action can find the other actions only through $/.
  merge:
    needs: platform
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    steps:
      - uses: $/actions/merge-artifacts
        with:
          pattern: part--*
          name: merged-${{ matrix.os }}
          min-count: 3
      - uses: $/safe-fetch
        with:
          name: merged-${{ matrix.os }}
          path: merged
      - name: Check the files of every matrix job
        run: |
          cat merged/.shared merged/Linux.sh merged/macOS.sh merged/Windows.sh
          test "$RUNNER_OS" = Windows || test -x merged/Linux.sh

  # Ours uploads, and the official action downloads. It fails on a digest that does not match.
  official-download:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - name: Make a tree that takes several blocks
        run: |
          mkdir -p tree/small
          head -c 100000000 /dev/urandom > tree/large.bin
          seq -f %.0f 3000000 > tree/text.txt
          for n in $(seq 500); do echo "$n" > "tree/small/$n.txt"; done
          touch tree/empty.txt
          echo letter > tree/straße.txt # macOS's tar would decompose an accent

      - id: zip
        uses: $/safe-upload
        with:
          name: zip
          path: tree
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: ${{ steps.zip.outputs.name }}
          path: zip
      - run: diff -r tree zip

      - id: file
        uses: $/safe-upload
        with:
          name: file
          path: tree/large.bin
          archive: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          artifact-ids: ${{ steps.file.outputs.artifact-id }}
          path: file
      - run: cmp tree/large.bin file/*.bin

      - id: tarball
        uses: $/safe-upload
        with:
          name: tarball
          path: tree
          pack: tar.zst
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: ${{ steps.tarball.outputs.name }}
          path: tarball
      - run: |
          mkdir unpacked
          zstd -dc tarball/*.tar.zst | tar -xf - -C unpacked
          diff -r tree unpacked

      - id: old
        uses: $/safe-upload
        with:
          name: replaced
          path: tree/text.txt
      - uses: $/safe-upload
        with:
          name: replaced
          path: tree/small
          overwrite: true
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: ${{ steps.old.outputs.name }}
          path: replaced
      - run: diff -r tree/small replaced

  # The sources come from other jobs, as they do in use.
  delete-merged:
    needs: official-download
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      actions: read # to list the artifacts over REST
      contents: read
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: replaced--*
          path: sources
      - uses: $/actions/merge-artifacts
        with:
          pattern: replaced--*
          name: all-replaced
          separate-directories: true
          min-count: 3
          delete-merged: true
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: all-replaced
          path: merged
      - run: diff -r sources merged
      - name: Check that the sources are gone, and nothing else
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh api --paginate "repos/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID/artifacts" \
            --jq '.artifacts[].name' | sort -u | tee names
          test "$(grep -c '^replaced--' names)" = 0
          test "$(grep -cE '^(zip|file|tarball)--' names)" = 9

  ranges:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: read
      actions: read # to read the artifact over REST
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - name: Make a file, and a disk that holds it once but not twice
        run: |
          head -c 64M /dev/urandom > large.bin
          mkdir small
          sudo mount -t tmpfs -o "size=100m,uid=$(id -u)" tmpfs small
      - id: large
        uses: ./safe-upload
        with:
          name: large
          path: large.bin
          compression-level: 0
      - name: Ask the blob store for a range
        env:
          GH_TOKEN: ${{ github.token }}
          ID: ${{ steps.large.outputs.artifact-id }}
        run: |
          status=$(curl -sSL -o range.bin -w '%{http_code}' -r 1000-1999 \
            -H "Authorization: Bearer $GH_TOKEN" \
            "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/actions/artifacts/$ID/zip")
          test "$status $(wc -c < range.bin)" = '206 1000'
      - name: Fetch it from the artifact service
        uses: ./safe-fetch
        with:
          name: ${{ steps.large.outputs.name }}
          path: small
      - run: cmp large.bin small/large.bin && rm small/large.bin
      - name: Fetch it over REST
        uses: ./safe-fetch
        with:
          name: ${{ steps.large.outputs.name }}
          path: small
          github-token: ${{ github.token }}
      - run: cmp large.bin small/large.bin
