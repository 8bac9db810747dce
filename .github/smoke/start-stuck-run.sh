#!/usr/bin/env bash
# Starts smoke-stuck.yml, and waits until its job has been queued for over a minute.
set -euo pipefail
source .github/smoke/common.sh

caller=$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT
gh workflow run smoke-stuck.yml --repo "$GITHUB_REPOSITORY" --raw-field "caller=$caller"

runs=workflows/smoke-stuck.yml/runs
ours="[.workflow_runs[] | select(.display_title == \"Stuck for $caller\")]"
await 2 "$runs" "$ours | length > 0" || fail 'The run did not start.'
id=$(api "$runs" "$ours | first | .id")
echo "run-id=$id" >> "$GITHUB_OUTPUT"

await 5 "runs/$id/jobs" 'any(.jobs[]; .name == "stuck" and .status == "queued")' ||
  fail "The job of run $id is not queued."
sleep 75
