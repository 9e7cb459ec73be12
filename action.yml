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

# The runner brings this Node itself, whatever is on the job's PATH.
runs:
  using: node24
  main: dist/action.js
