name: ci-guard auto-rerun
description: Automatically rerun failed jobs when infrastructure caused every failure
branding:
  icon: refresh-cw
  color: blue
inputs:
  max-attempts:
    description: The maximum number of attempts, from 1 to 51, including the first run and manual reruns.
    default: '3'
  dry-run:
    description: Report the decision without rerunning.
    default: 'false'
  rerun-superseded:
    description: Rerun even if the branch has a newer run, which the rerun can cancel.
    default: 'false'
  ignore-jobs:
    description: Names of jobs to ignore, one per line. `*` matches any text.
  offline:
    description: The jobs have no network by design, so network errors are not infrastructure failures.
    default: 'false'
  rules:
    description: A YAML or JSON file of custom classification rules. Check out the default branch first.
  github-token:
    description: 'A token with `actions: write` and `checks: read`.'
    default: ${{ github.token }}
outputs:
  rerun:
    description: '`true` if a rerun was requested, otherwise `false`.'
    value: ${{ steps.request.outputs.rerun || 'false' }}
  reason:
    description: The reason for the decision.
    value: ${{ steps.request.outputs.reason || 'error' }}
  category:
    description: The category of the failure, or `none` if no job failed.
    value: ${{ steps.request.outputs.category || 'none' }}
  infra:
    description: '`true` if infrastructure caused every failure, otherwise `false`.'
    value: ${{ steps.request.outputs.infra || 'false' }}
runs:
  using: composite
  steps:
    # A JS action, since a runner is sure to have its own Node, but not bash, curl or gh.
    - id: request
      uses: $/actions/auto-rerun/request
      with:
        repository: ${{ github.repository }}
        run-id: ${{ github.event.workflow_run.id }}
        attempt: ${{ github.event.workflow_run.run_attempt }}
        conclusion: ${{ github.event.workflow_run.conclusion }}
        ignore-jobs: ${{ inputs.ignore-jobs }}
        offline: ${{ inputs.offline }}
        rules: ${{ inputs.rules }}
        rerun-superseded: ${{ inputs.rerun-superseded }}
        max-attempts: ${{ inputs.max-attempts }}
        dry-run: ${{ inputs.dry-run }}
        github-token: ${{ inputs.github-token || github.token }}
