# Step 1 of 2, for any pull request, also from a fork. It reads the pull request's code and may write nothing.
name: extlint lint
on: pull_request

permissions:
  contents: read

jobs:
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          fetch-depth: 0
          persist-credentials: false
      - uses: OWNER/extlint@main
        with:
          args: --save ${{ runner.temp }}/findings.json
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: extlint-findings
          path: ${{ runner.temp }}/findings.json
          retention-days: 1
