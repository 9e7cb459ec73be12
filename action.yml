name: extlint
description: Review a pull request for hazards in Cython, CUDA/C++ and Julia
branding:
  icon: zap
  color: blue

inputs:
  args:
    description: Arguments for `extlint review`, separated by white space
    default: ""
  token:
    description: A token that may write pull requests
    default: ${{ github.token }}

runs:
  using: composite
  steps:
    - name: Install extlint
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npm ci --omit=dev --ignore-scripts --no-audit --no-fund
    - name: Review
      shell: bash
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        EXTLINT_ARGS: ${{ inputs.args }}
      # The arguments are split into words, never run as shell code.
      run: |
        set -o noglob
        node "$GITHUB_ACTION_PATH/dist/cli.js" review $EXTLINT_ARGS
