#!/usr/bin/env bash
# Reports whether GitHub reran the job of RUN_ID that heal-runs cancelled. REPORT is its report.
set -euo pipefail
source .github/smoke/common.sh

question='Does "Re-run failed jobs" rerun cancelled jobs?'
stuck_job_is() { echo "any(.jobs[]; .name == \"stuck\" and .conclusion == \"$1\")"; }

await 1 "runs/$RUN_ID/attempts/1/jobs" "$(stuck_job_is cancelled)" ||
  fail 'heal-runs did not cancel the run, so there is no answer.'

if await 5 "runs/$RUN_ID/attempts/2/jobs" "$(stuck_job_is success)"; then
  answer "$question Yes. The job passed on the standby."
elif grep -qE 'GitHub (will not rerun|did not start)' "$REPORT"; then
  answer "$question No. Do not set \"stuck-pools\"."
  fail 'heal-runs cancelled the run, but GitHub did not rerun its job.'
else
  fail 'The job did not pass on attempt 2, for a reason that gives no answer.'
fi
