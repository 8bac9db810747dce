# A run whose first attempt waits for a runner that does not exist. smoke-rerun.yml starts it, and
# rescues it with heal-runs.
name: Smoke, stuck
run-name: Stuck for ${{ inputs.caller }}

on:
  workflow_dispatch:
    inputs:
      caller:
        description: Any text by which the caller can find this run.
        type: string
        required: true

permissions:
  contents: read

jobs:
  pick:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    outputs:
      plan: ${{ steps.pool.outputs.plan }}
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - id: pool
        uses: ./weighted-runner-select
        with:
          pools: |
            no-such-runner: 100
            ubuntu-24.04: standby

  stuck:
    needs: pick
    runs-on: ${{ fromJSON(needs.pick.outputs.plan)[github.run_attempt] }}
    timeout-minutes: 5
    steps:
      - run: test "$GITHUB_RUN_ATTEMPT" = 2
