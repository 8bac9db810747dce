on: push
jobs:
  retry:
    runs-on: ubuntu-latest
    env:
      LIMIT: 1
    outputs:
      flaky: ${{ steps.flaky.outputs.total_attempts }} ${{ steps.flaky.outputs.exit_code }} ${{ steps.flaky.outputs.exit_error != '' }}
      fatal: ${{ steps.fatal.outputs.total_attempts }} ${{ steps.fatal.outputs.exit_code }} ${{ steps.fatal.outputs.exit_error != '' }}
      hung: ${{ steps.hung.outputs.total_attempts }} ${{ steps.hung.outcome }}
      version: ${{ steps.flaky.outputs.version }}
      log: ${{ steps.list.outputs.log }}
    steps:
      - id: flaky
        uses: nick-fields/retry@v4
        with:
          timeout_minutes: ${{ env.LIMIT }}
          retry_wait_seconds: 1
          retry_on: error
          warning_on_retry: false
          on_retry_command: |
            echo cleaned >> log
            exit 5
          command: |
            false
            false | true && echo tried >> log
            echo 'Error: The operation timed out after 300 seconds'
            grep -q cleaned log && echo version=7 >> "$GITHUB_OUTPUT"
      - id: fatal
        uses: nick-fields/retry@v4
        with:
          timeout_seconds: 60
          retry_wait_seconds: 1
          max_attempts: 5
          retry_on_exit_code: 75
          continue_on_error: true
          command: echo busy >> log; test "$(grep -c busy log)" = 1 && exit 75 || exit 3
      - id: hung
        continue-on-error: true
        uses: nick-fields/retry@v4
        with:
          timeout_seconds: 1
          retry_wait_seconds: 1
          retry_on: error
          command: exec sleep 300
      - id: list
        run: echo "log=$(xargs < log)" >> "$GITHUB_OUTPUT"
