on: push
jobs:
  pick:
    runs-on: hosted
    outputs:
      plan: ${{ steps.pool.outputs.plan }}
    steps:
      - id: pool
        uses: org/ci-guard/weighted-runner-select@v1
        with:
          pools: |
            east-large: 100
            spare-large: standby

  release:
    needs: pick
    runs-on: ${{ fromJSON(needs.pick.outputs.plan)[github.run_attempt] }}
    steps:
      - run: echo "Released in attempt $GITHUB_RUN_ATTEMPT"
