# The peers of `npm run bench`. cython-lint 0.16.6 crashes under Cython 3.3.
name: extlint-peers
channels:
  - conda-forge
dependencies:
  - ast-grep
  - cppcheck
  - cython=3.1
  - cython-lint=0.16.6
  - julia=1.12
  - python=3.12
