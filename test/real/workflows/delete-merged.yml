on: push
jobs:
  merge:
    runs-on: hosted
    outputs:
      count: ${{ steps.merge.outputs.count }}
      id: ${{ steps.merge.outputs.artifact-id }}
      nothing: ${{ steps.nothing.outputs.count }} ${{ steps.nothing.outputs.artifact-id }}
    steps:
      - id: merge
        uses: org/ci-guard/actions/merge-artifacts@v1
        with:
          pattern: packages--*
          name: everything
          separate-directories: true
          delete-merged: true
      - id: nothing
        uses: org/ci-guard/actions/merge-artifacts@v1
        with:
          pattern: packages--*
          if-no-match: ignore
