# One more job for the README's example. It works out the name of one matrix job's artifact.
on: push
jobs:
  fetch-by-name:
    runs-on: ubuntu-latest
    outputs:
      content: ${{ steps.read.outputs.content }}
    steps:
      - id: client
        uses: org/ci-guard/unique-artifact-name@v1
        with:
          name: build
          job: build
          matrix: '{ "target": "client" }'
      - uses: org/ci-guard/safe-fetch@v1
        with:
          name: ${{ steps.client.outputs.name }}
          path: fetched
      - id: read
        uses: org/ci-guard/safe-retry@v1
        with:
          command: echo "content=$(cat fetched/client.txt)" >> "$GITHUB_OUTPUT"
