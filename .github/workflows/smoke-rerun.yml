# Reruns the jobs that smoke.yml fails on purpose, which tests auto-rerun on real logs.
#
# Two more jobs write to the summary what GitHub does not document: whether a rerun by the workflow's
# token triggers workflow_run, and whether "Re-run failed jobs" reruns cancelled jobs.
name: Smoke, rerun
run-name: After run ${{ github.event.workflow_run.id }}, attempt ${{ github.event.workflow_run.run_attempt }}

# auto-rerun needs this trigger. Only a maintainer can start Smoke, and the jobs below run the
# default branch's code, never the finished run's.
on: # zizmor: ignore[dangerous-triggers]
  workflow_run:
    workflows: [Smoke]
    types: [completed]

permissions: {}

jobs:
  rerun:
    if: github.event.workflow_run.event == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      actions: write # to read the logs and ask for the rerun
      checks: read # to read a lost runner's annotation
      contents: read
    outputs:
      rerun: ${{ steps.decide.outputs.rerun }}
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - id: decide
        uses: ./actions/auto-rerun
        with:
          max-attempts: 2

  rerun-event:
    needs: rerun
    if: needs.rerun.outputs.rerun == 'true'
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    permissions:
      actions: read # to watch the runs
      contents: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - run: .github/smoke/check-rerun-event.sh
        env:
          GH_TOKEN: ${{ github.token }}
          RUN_ID: ${{ github.event.workflow_run.id }}

  rescue:
    if: github.event.workflow_run.event == 'workflow_dispatch' && github.event.workflow_run.run_attempt == 1
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    permissions:
      actions: write # to start, cancel and rerun the stuck run
      checks: read # to read who cancelled it
      contents: read
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - id: stuck
        run: .github/smoke/start-stuck-run.sh
        env:
          GH_TOKEN: ${{ github.token }}
      - id: heal
        uses: ./heal-runs
        with:
          workflows: smoke-stuck.yml
          stuck-pools: no-such-runner
          max-wait: 1m
          max-attempts: 2
      - if: ${{ !cancelled() && steps.stuck.outcome == 'success' }}
        run: .github/smoke/check-rescue.sh
        env:
          GH_TOKEN: ${{ github.token }}
          RUN_ID: ${{ steps.stuck.outputs.run-id }}
          REPORT: ${{ steps.heal.outputs.report }}
      - name: Leave nothing in the queue
        if: ${{ !success() && steps.stuck.outputs.run-id }}
        run: gh run cancel "$RUN_ID" --repo "$GITHUB_REPOSITORY" || true
        env:
          GH_TOKEN: ${{ github.token }}
          RUN_ID: ${{ steps.stuck.outputs.run-id }}
