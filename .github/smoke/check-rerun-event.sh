#!/usr/bin/env bash
# Reports whether attempt 2 of RUN_ID, which the workflow's token started, triggers smoke-rerun.yml.
set -euo pipefail
source .github/smoke/common.sh

await 30 "runs/$RUN_ID" '.run_attempt == 2 and .status == "completed"' ||
  fail 'Attempt 2 did not finish, so there is no answer.'

question="Does a rerun by the workflow's token trigger workflow_run?"
listeners=workflows/smoke-rerun.yml/runs
# The run for attempt 1 is this one. Finding it shows that the search works.
await 1 "$listeners" "any(.workflow_runs[]; .display_title == \"After run $RUN_ID, attempt 1\")" ||
  fail 'Cannot find this run by its title, so there is no answer.'
triggered="any(.workflow_runs[]; .display_title == \"After run $RUN_ID, attempt 2\")"
# Waiting also ends when every request fails, so a "No" needs one that succeeds.
if await 5 "$listeners" "$triggered"; then
  found=true
else
  found=$(api "$listeners" "$triggered") || found=
fi
case $found in
  true) answer "$question Yes. auto-rerun sees every attempt." ;;
  false) answer "$question No, not within 5 minutes. Use heal-runs, or a GitHub App's token." ;;
  *) fail 'Cannot list the runs, so there is no answer.' ;;
esac
