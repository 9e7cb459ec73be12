# The CUDA 12 toolkit that the compiler tests compare CUDA 13 with. CUDA12_HOME must name its prefix.
name: extlint-cuda12
channels:
  - conda-forge
dependencies:
  - cuda-cccl
  - cuda-cudart-dev
  - cuda-driver-dev
  - cuda-nvcc-impl
  - cuda-version=12.9
  - libcublas-dev
  - libcufft-dev
