# For pull requests from branches of the same repository.
name: extlint
on: pull_request

permissions:
  contents: read # `write` lets the bot resolve the threads of mended findings
  pull-requests: write

concurrency:
  group: extlint-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          fetch-depth: 0
          persist-credentials: false
      - uses: OWNER/extlint@main
