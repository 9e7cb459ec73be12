# Step 2 of 2. It may write, so it never checks out the pull request. It runs once it is on the default branch.
name: extlint post
on:
  workflow_run:
    workflows: [extlint lint]
    types: [completed]

permissions:
  actions: read
  contents: read # `write` lets the bot resolve the threads of mended findings
  pull-requests: write

concurrency:
  group: extlint-${{ github.event.workflow_run.head_repository.id }}-${{ github.event.workflow_run.head_branch }}

jobs:
  post:
    if: github.event.workflow_run.event == 'pull_request' && contains(fromJSON('["success", "failure"]'), github.event.workflow_run.conclusion)
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: extlint-findings
          path: ${{ runner.temp }}/extlint
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - uses: OWNER/extlint@main
        with:
          args: --from ${{ runner.temp }}/extlint/findings.json
