# The compilers and tools behind `npm run test:compilers` and `npm run grammars`. Using extlint needs none of them.
name: extlint
channels:
  - conda-forge
dependencies:
  - actionlint
  - cuda-nvcc-impl=13.0
  - cuda-nvrtc-dev=13.0
  - cython=3.3
  - gxx=12
  - julia=1.12
  - numpy=2
  - pre-commit
  - python=3.12
  - scipy
  - setuptools
  - tree-sitter-cli=0.26
