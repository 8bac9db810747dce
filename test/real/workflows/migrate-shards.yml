on: push
jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      max-parallel: 1
      matrix:
        shard: [1, 2]
    steps:
      - run: |
          mkdir -p results/logs
          echo covered > results/.coverage.${{ matrix.shard }}
          echo passed > results/logs/${{ matrix.shard }}.txt
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: results
          include-hidden-files: true

  report:
    needs: test
    runs-on: ubuntu-latest
    outputs:
      id: ${{ steps.merge.outputs.artifact-id }}
      files: ${{ steps.list.outputs.files }}
    steps:
      - id: merge
        uses: actions/upload-artifact/merge@v7
        with:
          name: results
          pattern: shard-*
          include-hidden-files: true
          delete-merged: true
      - uses: actions/download-artifact@v4
      - id: list
        run: echo "files=$(grep -r . results | sort | xargs)" >> "$GITHUB_OUTPUT"
