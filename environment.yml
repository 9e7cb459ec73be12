# The compilers and tools behind the compiler and delivery tests, and the grammars. Using extlint needs none of them.
name: extlint
channels:
  - conda-forge
dependencies:
  - actionlint
  - cuda-driver-dev=13.0
  - cuda-nvcc-impl=13.0
  - cuda-nvrtc-dev=13.0
  - cython=3.3
  - gxx=12
  - hatchling
  - julia=1.12
  - libcublas-dev=13.1
  - libcufft-dev=12.0
  - numpy=2
  - nvim
  - pip
  - pre-commit
  - python=3.12
  - rattler-build
  - scipy
  - setuptools
  - tree-sitter-cli=0.26
