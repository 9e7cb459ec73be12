# Packs the wheel that `npm run package` has just built. Node comes from conda-forge instead of from a wheel.
context:
  version: ${{ env.get("EXTLINT_VERSION") }}

package:
  name: extlint
  version: ${{ version }}

source:
  path: ${{ env.get("EXTLINT_WHEEL") }}
  file_name: extlint-${{ version }}-py3-none-any.whl

build:
  noarch: python
  script: python -m pip install --no-deps --no-index extlint-${{ version }}-py3-none-any.whl
  python:
    entry_points:
      - extlint = extlint.__main__:main

requirements:
  host:
    - python 3.12.*
    - pip
  run:
    - python >=3.9
    - nodejs >=22.13

tests:
  - script:
      - extlint rule cython/missing-noexcept

about:
  summary: "A linter and codemod for the native side of scientific packages: Cython, CUDA/C++ and Julia"
  license: MIT
