# Publishes the packages of a tag such as v0.2.0. PyPI and npm must first be told to trust this workflow.
name: release
on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    defaults:
      run:
        shell: bash -leo pipefail {0}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-name: release
          create-args: hatchling rattler-build
          condarc: "channels: [conda-forge]"
      - name: The tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./package.json").version')"
      - run: npm ci && npm test && git diff --exit-code -- dist
      - run: npm run package
      - uses: actions/upload-artifact@v6
        with:
          name: packages
          path: packages

  publish:
    needs: build
    runs-on: ubuntu-latest
    environment: release
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: packages
          path: packages
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: mkdir pypi && cp packages/*.whl packages/*.tar.gz pypi
      - uses: pypa/gh-action-pypi-publish@release/v1
        with:
          packages-dir: pypi
      - run: npm publish ./packages/*.tgz --provenance --access public
      - name: Attach the extension and the conda package to a release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes packages/*.vsix packages/conda/noarch/*.conda
