#!/usr/bin/env bash
# Fails unless this job runs where PLAN says and, on a rerun, not where it ran before.
set -euo pipefail
source .github/smoke/common.sh

planned() { jq -r --arg attempt "$1" '.[$attempt]' <<< "$PLAN"; }

# The two pools differ in architecture, so the runner itself says which one it is in.
actual=ubuntu-24.04
[[ $RUNNER_ARCH == ARM64 ]] && actual=ubuntu-24.04-arm
echo "Attempt $GITHUB_RUN_ATTEMPT runs on $actual."

[[ $actual == "$(planned "$GITHUB_RUN_ATTEMPT")" ]] || fail "The plan names another pool."
if ((GITHUB_RUN_ATTEMPT > 1)); then
  [[ $PICKED_ON == 1 ]] || fail 'The selector ran again. Use "Re-run failed jobs".'
  [[ $actual != "$(planned $((GITHUB_RUN_ATTEMPT - 1)))" ]] || fail "The pool did not change."
fi
